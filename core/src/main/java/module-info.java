/** Applies a face model: photo to template to score to decision. */
module org.likeness.core {
  requires transitive java.desktop;
  requires com.twelvemonkeys.imageio.core;
  requires de.siegmar.fastcsv;
  requires static transitive org.jspecify;
  requires static jdk.incubator.vector;

  exports org.likeness.draw;
  exports org.likeness.error;
  exports org.likeness.face;
  exports org.likeness.image;
  exports org.likeness.photo;
  exports org.likeness.store;
  exports org.likeness.table;
  exports org.likeness.work;

  uses org.likeness.store.StageReader;
}
