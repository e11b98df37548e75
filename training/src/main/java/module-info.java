/** Learns every stage of a model, and calibrates it. */
module org.likeness.training {
  requires transitive org.likeness.core;
  requires org.bytedeco.javacpp;
  requires org.bytedeco.openblas;
  requires liblinear;
  requires us.hebi.matlab.mat.mfl.core;

  exports org.likeness.training;
  exports org.likeness.training.descriptor;
  exports org.likeness.training.detect;
  exports org.likeness.training.linalg;
  exports org.likeness.training.recipe;
  exports org.likeness.training.subspace;
}
