/** Timing and tables, for all the benchmarks. */
@NullMarked
package org.likeness.benchmarks.measure;

import org.jspecify.annotations.NullMarked;
