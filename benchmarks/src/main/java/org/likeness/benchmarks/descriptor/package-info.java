/** Each descriptor on one thread, beside its peer. */
@NullMarked
package org.likeness.benchmarks.descriptor;

import org.jspecify.annotations.NullMarked;
