/** Applies a face model: photo to template to score to decision. */
module org.likeness.core {
  requires transitive java.desktop;
  requires com.twelvemonkeys.imageio.core;
  requires de.siegmar.fastcsv;
  requires static transitive org.jspecify;
  requires org.likeness.model;
  requires static jdk.incubator.vector;

  exports org.likeness.batch;
  exports org.likeness.draw;
  exports org.likeness;
  exports org.likeness.align;
  exports org.likeness.descriptor;
  exports org.likeness.detect;
  exports org.likeness.encoding;
  exports org.likeness.pipeline;
  exports org.likeness.subspace;
  exports org.likeness.template;
  exports org.likeness.kernel to
      org.likeness.training,
      org.likeness.evaluation,
      org.likeness.gallery,
      org.likeness.onnx;
  exports org.likeness.error;
  exports org.likeness.explain;
  exports org.likeness.face;
  exports org.likeness.image;
  exports org.likeness.photo;
  exports org.likeness.store;
  exports org.likeness.table;
  exports org.likeness.work;

  uses org.likeness.store.StageReader;
}
