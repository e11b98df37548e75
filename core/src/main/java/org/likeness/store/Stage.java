package org.likeness.store;

/** A detector or encoder that a model file can hold. */
public interface Stage {
  /** The name under which a {@link StageReader} reads it back. */
  String kind();

  /** Writes everything that it learned. */
  void write(ModelOutput out);
}
