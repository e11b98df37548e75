package org.likeness.evaluation.metric;

/**
 * How one probe fared against a gallery. Immutable.
 *
 * @param rank the place of the probe's own person, from 1, behind everyone who ties with them;
 *     {@link #STRANGER} or {@link #MISSED} otherwise
 * @param own the score of the probe's own person, or NaN
 * @param rival the best score of anyone else, or NaN
 */
public record Search(int rank, double own, double rival) {
  /** The rank of a probe whose person is not enrolled. */
  public static final int STRANGER = 0;

  /** The rank of a probe that has no score for its own person, because a face was missed. */
  public static final int MISSED = Integer.MAX_VALUE;

  /**
   * Ranks a probe.
   *
   * @param scores one for each enrolled person; NaN where a face was missed
   * @param own the index of the probe's person, or -1 for a stranger
   */
  public static Search of(double[] scores, int own) {
    double mine = own < 0 ? Double.NaN : scores[own];
    double rival = Double.NaN;
    int ahead = 0;
    for (int i = 0; i < scores.length; i++) {
      if (i != own) {
        ahead += scores[i] >= mine ? 1 : 0;
        rival = Double.isNaN(rival) || scores[i] > rival ? scores[i] : rival;
      }
    }
    return new Search(own < 0 ? STRANGER : Double.isNaN(mine) ? MISSED : ahead + 1, mine, rival);
  }

  /** Whether the probe's person is in the gallery. */
  public boolean isEnrolled() {
    return rank != STRANGER;
  }
}
