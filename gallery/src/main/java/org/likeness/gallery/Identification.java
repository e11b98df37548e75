package org.likeness.gallery;

import java.util.List;
import java.util.Optional;

/**
 * Who a face is. Immutable.
 *
 * @param person the best candidate if its {@code fmr} is within the accepted rate; empty for a
 *     stranger
 * @param candidates different people, the best first, whether they match or not
 */
public record Identification(Optional<String> person, List<Candidate> candidates) {
  /** For a face that cannot be judged. */
  static final Identification NOBODY = new Identification(Optional.empty(), List.of());

  /** Copies the candidates. */
  public Identification {
    candidates = List.copyOf(candidates);
  }

  static Identification decide(List<Candidate> candidates, double fmr) {
    return new Identification(
        candidates.stream().findFirst().filter(best -> best.fmr() <= fmr).map(Candidate::person),
        candidates);
  }
}
