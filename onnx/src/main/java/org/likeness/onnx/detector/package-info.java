/** Finds faces with YuNet. */
@NullMarked
package org.likeness.onnx.detector;

import org.jspecify.annotations.NullMarked;
