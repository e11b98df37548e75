/** Runs a user's own neural detector and encoder behind the core's interfaces. */
module org.likeness.onnx {
  requires transitive org.likeness.core;
  requires com.microsoft.onnxruntime;

  exports org.likeness.onnx;

  provides org.likeness.store.StageReader with
      org.likeness.onnx.detector.YuNet.Reader,
      org.likeness.onnx.encoder.ArcFace.Reader;
}
