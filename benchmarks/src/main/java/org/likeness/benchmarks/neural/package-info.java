/** Likeness beside a neural pair, and what wrapping one costs. */
@NullMarked
package org.likeness.benchmarks.neural;

import org.jspecify.annotations.NullMarked;
