package org.likeness.store;

/** Reads stages that another module defines. Found through {@link java.util.ServiceLoader}. */
public interface StageReader {
  /** The {@link Stage#kind} that this reads. */
  String kind();

  /** Reads what {@link Stage#write} wrote. */
  Stage read(ModelInput in);
}
