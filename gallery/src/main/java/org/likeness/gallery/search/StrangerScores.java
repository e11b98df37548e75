package org.likeness.gallery.search;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.likeness.template.Template;

/**
 * How one person's face scores against another person, among a gallery's own people: a histogram.
 * Immutable.
 *
 * @param people how many people it was taken from
 * @param lowest the lower edge of the first bin
 * @param step the width of a bin
 */
public record StrangerScores(int people, double lowest, double step, int[] counts) {
  /** Of a gallery with fewer than two people. */
  public static final StrangerScores NONE = new StrangerScores(0, 0, 1, new int[0]);

  private static final int BINS = 400;

  /** Scores each face against all others, as if no two were of one person. */
  public static StrangerScores measure(List<Template> faces) {
    return measure(faces, faces.stream().map(List::of).toList());
  }

  /** Scores some faces of each person against everybody else's mean template. */
  public static StrangerScores measure(List<Template> people, List<List<Template>> faces) {
    if (people.size() < 2) {
      return NONE;
    }
    Block block = Block.of(people, 0);
    List<float[]> rows = new ArrayList<>();
    float[] dots = new float[people.size()];
    float lowest = Float.POSITIVE_INFINITY;
    float highest = Float.NEGATIVE_INFINITY;
    for (int person = 0; person < people.size(); person++) {
      for (Template face : faces.get(person)) {
        float[] scores = new float[dots.length];
        block.dots(face.query(), dots);
        block.roughScores(face, dots, scores);
        scores[person] = scores[dots.length - 1];
        float[] others = Arrays.copyOf(scores, dots.length - 1);
        for (float score : others) {
          lowest = Math.min(lowest, score);
          highest = Math.max(highest, score);
        }
        rows.add(others);
      }
    }
    double step = Math.max(highest - lowest, 1e-6) / BINS;
    int[] counts = new int[BINS];
    for (float[] row : rows) {
      for (float score : row) {
        counts[Math.min((int) ((score - lowest) / step), BINS - 1)]++;
      }
    }
    return new StrangerScores(people.size(), lowest, step, counts);
  }

  /** Reads what {@link #toBytes} gave. */
  public static StrangerScores fromBytes(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    int people = in.getInt();
    double lowest = in.getDouble();
    double step = in.getDouble();
    int[] counts = new int[in.remaining() / Integer.BYTES];
    in.asIntBuffer().get(counts);
    return new StrangerScores(people, lowest, step, counts);
  }

  /** The histogram, for storage. */
  public byte[] toBytes() {
    ByteBuffer out = ByteBuffer.allocate(2 * Double.BYTES + (1 + counts.length) * Integer.BYTES);
    out.putInt(people).putDouble(lowest).putDouble(step).asIntBuffer().put(counts);
    return out.array();
  }

  /** The score that this share would reach if the upper half mirrored the lower. */
  public double mirrored(double share) {
    return 2 * reachedBy(0.5) - reachedBy(1 - share);
  }

  int pairs() {
    return IntStream.of(counts).sum();
  }

  /** Without the scores from {@code limit} up. */
  StrangerScores below(double limit) {
    int bins = Math.clamp(Math.round((limit - lowest) / step), 0, counts.length);
    return new StrangerScores(people, lowest, step, Arrays.copyOf(counts, bins));
  }

  /** The score that this share of the pairs reach. */
  double reachedBy(double share) {
    double left = share * pairs();
    int bin = Math.max(0, counts.length - 1);
    while (bin > 0 && left > counts[bin]) {
      left -= counts[bin--];
    }
    return score(bin);
  }

  /** The root mean square distance from {@code middle} of the scores that reach it. */
  double spreadAbove(double middle) {
    double squares = 0;
    double pairs = 0;
    for (int bin = counts.length - 1; bin >= 0 && score(bin) >= middle; bin--) {
      squares += counts[bin] * Math.pow(score(bin) - middle, 2);
      pairs += counts[bin];
    }
    return Math.sqrt(squares / Math.max(1, pairs));
  }

  private double score(int bin) {
    return lowest + (bin + 0.5) * step;
  }
}
