package org.likeness.evaluation.protocol;

import java.util.Collection;
import java.util.stream.Collectors;
import org.likeness.error.LikenessException;

/** The refusal of data that is incomplete. Thread-safe. */
public final class Missing {
  private static final int LISTED = 50;

  private Missing() {}

  /**
   * Refuses to go on unless there are no {@code items}.
   *
   * @param problem what they are, such as "Images missing from data/orl"
   */
  public static void refuse(String problem, Collection<?> items) {
    if (!items.isEmpty()) {
      throw new LikenessException(
          problem
              + " ("
              + items.size()
              + "):"
              + items.stream().limit(LISTED).map(i -> "\n  " + i).collect(Collectors.joining())
              + (items.size() > LISTED ? "\n  and " + (items.size() - LISTED) + " more" : "")
              + "\nA protocol is never run on fewer images than it names.");
    }
  }
}
