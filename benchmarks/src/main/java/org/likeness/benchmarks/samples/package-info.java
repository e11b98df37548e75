/** Makes the sample photos, which show nobody who exists. */
@NullMarked
package org.likeness.benchmarks.samples;

import org.jspecify.annotations.NullMarked;
