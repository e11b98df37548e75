/** From a JPEG file to its template, beside YuNet and MobileFaceNet. */
@NullMarked
package org.likeness.benchmarks.neural;

import org.jspecify.annotations.NullMarked;
