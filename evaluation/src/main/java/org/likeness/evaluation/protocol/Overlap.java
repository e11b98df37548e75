package org.likeness.evaluation.protocol;

/** What a protocol lets its training and its test have in common. The runner refuses more. */
public enum Overlap {
  /** Nobody, and no photo. */
  NONE("None: no test person and no test photo is trained on."),
  /** Enrolled people and their enrolled photos, but no probe and no stranger. */
  ENROLLED(
      "The enrolled people are trained on, with their enrolled photos. No probe photo is, and"
          + " nobody who probes without being enrolled."),
  /** Whatever the protocol's own training list shares with its gallery and probes. */
  LISTED(
      "The training list may share people and photos with the gallery and the probes, as the"
          + " standard protocol does.");

  private final String description;

  Overlap(String description) {
    this.description = description;
  }

  /** The rule in words. */
  public String description() {
    return description;
  }
}
