package org.likeness.detect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.likeness.image.Point;
import org.likeness.image.Scratch;
import org.likeness.kernel.FernKernel;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;

/**
 * Proposes faces: a soft cascade (Bourdev and Brandt) over every window of an image pyramid. The
 * rejection thresholds are folded into the leaves, so a window is dropped once its score is
 * negative. Immutable and thread-safe.
 *
 * @param ferns see every window, a vector of them at a time
 * @param trees see the few windows that the ferns leave
 */
public record WindowCascade(Forest ferns, Forest trees) {
  /** The ratio between the sizes of neighbouring levels. */
  public static final double LEVEL = StrictMath.cbrt(2);

  /** The eye distance of the largest face, over the photo's shorter side. */
  private static final double LARGEST = 0.75;

  /** The most windows across and down in one block, whose planes then stay in the cache. */
  private static final int BLOCK = 320;

  /** Hears of each window that passes. */
  @FunctionalInterface
  public interface Survivors {
    /** One window of a block, and its score. */
    void accept(Channels block, int window, int score);
  }

  /**
   * The blocks that cover a photo, for eye distances from {@code eyes} up. Every point of the photo
   * is the centre of some window, so faces may overflow it.
   */
  public static List<Supplier<Channels>> blocks(Octaves photo, double eyes) {
    return blocks(photo, eyes, byte[]::new);
  }

  private static List<Supplier<Channels>> blocks(
      Octaves photo, double eyes, IntFunction<byte[]> memory) {
    List<Supplier<Channels>> blocks = new ArrayList<>();
    double largest = LARGEST * Math.min(photo.width(), photo.height());
    for (double least = eyes; least < largest; least *= LEVEL) {
      double step = least * Math.sqrt(LEVEL) / Channels.EYES;
      int columns = (int) (photo.width() / step);
      int rows = (int) (photo.height() / step);
      double left = (photo.width() - (columns - 1) * step) / 2;
      double top = (photo.height() - (rows - 1) * step) / 2;
      int across = Math.ceilDiv(columns, Math.ceilDiv(columns, BLOCK));
      int down = Math.ceilDiv(rows, Math.ceilDiv(rows, BLOCK));
      for (int row = 0; row < rows; row += down) {
        for (int column = 0; column < columns; column += across) {
          Point first = new Point(left + column * step, top + row * step);
          int width = Math.min(across, columns - column);
          int height = Math.min(down, rows - row);
          blocks.add(() -> new Channels(photo, first, step, width, height, memory));
        }
      }
    }
    return blocks;
  }

  /** The places that may hold a face with an eye distance of {@code eyes} or more, best first. */
  public List<Candidate> candidates(Octaves photo, double eyes) {
    List<List<Candidate>> found =
        Workload.of(photo, eyes)
            .map(
                blocks(photo, eyes, length -> Scratch.ofThread().bytes(length)),
                block -> {
                  List<Candidate> windows = new ArrayList<>();
                  scan(
                      block.get(), (in, window, score) -> windows.add(in.candidate(window, score)));
                  return windows;
                });
    return Candidate.merged(found.stream().flatMap(List::stream).toList());
  }

  /** Reports the windows of a block that pass every fern and tree. */
  public void scan(Channels block, Survivors survivors) {
    int[] windows =
        FernKernel.ACTIVE.sift(
            block.values(),
            block.span(),
            ferns.comparisons(block.offsets()),
            Arrays.copyOf(ferns.leaves(), ferns.leaves().length + FernKernel.SLACK));
    int[] scores = new int[windows.length];
    int count = 0;
    for (int i = 0; i < windows.length; i++) {
      if (block.has(windows[i] >> 7)) {
        scores[count] = windows[i] & 127;
        windows[count++] = windows[i] >> 7;
      }
    }
    count = trees.sift(block, windows, scores, count);
    for (int i = 0; i < count; i++) {
      survivors.accept(block, windows[i], scores[i]);
    }
  }

  void write(ModelOutput out) {
    ferns.write(out);
    trees.write(out);
  }

  static WindowCascade read(ModelInput in) {
    return new WindowCascade(Forest.read(in), Forest.read(in));
  }
}
