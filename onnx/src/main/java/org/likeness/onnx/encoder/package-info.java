/** Encodes faces with a network of the ArcFace family. */
@NullMarked
package org.likeness.onnx.encoder;

import org.jspecify.annotations.NullMarked;
