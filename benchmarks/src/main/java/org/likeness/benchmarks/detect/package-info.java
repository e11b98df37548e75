/** Measures the detector on photos that it never saw, and beside OpenCV's. */
@NullMarked
package org.likeness.benchmarks.detect;

import org.jspecify.annotations.NullMarked;
