/** The kernels against what the core can do, and at each width of vector. */
@NullMarked
package org.likeness.benchmarks.kernel;

import org.jspecify.annotations.NullMarked;
