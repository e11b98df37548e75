package org.likeness.server.load;

/** A kind of work. Each has its own threads, so that none waits behind another. */
public enum Lane {
  /** Decodes, encodes or searches: bound by the processor. */
  MATCH,
  /** Writes to the gallery, and so may wait for the disk or for another process. */
  CHANGE,
  /** Reads a few rows. */
  LOOK_UP
}
