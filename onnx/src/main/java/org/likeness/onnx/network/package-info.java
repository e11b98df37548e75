/** ONNX files, and the runtime that runs them. */
@NullMarked
package org.likeness.onnx.network;

import org.jspecify.annotations.NullMarked;
