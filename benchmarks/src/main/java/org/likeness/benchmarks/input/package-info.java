/** The model, the photos and the folders that the benchmarks use. */
@NullMarked
package org.likeness.benchmarks.input;

import org.jspecify.annotations.NullMarked;
