/** Makes a model of a user's own ONNX networks. */
@NullMarked
package org.likeness.onnx;

import org.jspecify.annotations.NullMarked;
