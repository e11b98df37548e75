package org.likeness.gallery.search;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.likeness.kernel.Kernels;
import org.likeness.template.Template;

/**
 * Some templates of one model, packed for search and for storage. Immutable and thread-safe.
 *
 * @param ids whose each row is
 * @param codes the rows' codes, one after another
 */
public record Block(long[] ids, float[] scales, float[] means, float[] deviations, byte[] codes) {
  private static final int SIDE_BYTES = Long.BYTES + 3 * Float.BYTES;

  /** A block without rows. */
  public static final Block EMPTY = read(new byte[0], new byte[0]);

  /** How many rows make a block that stays in a core's cache, and is quick to write again. */
  public static int rowsFor(int dimensions) {
    return 4 * Math.clamp((32 << 10) / dimensions, 1, 256);
  }

  /** A block of these templates, numbered from {@code firstId}. */
  public static Block of(List<Template> templates, long firstId) {
    SortedMap<Long, Optional<Template>> rows = new TreeMap<>();
    templates.forEach(template -> rows.put(firstId + rows.size(), Optional.of(template)));
    return EMPTY.with(rows, templates.isEmpty() ? 0 : templates.getFirst().codes().length);
  }

  /** The block that {@link #sides} and {@link #codes} were taken from. */
  public static Block read(byte[] sides, byte[] codes) {
    int rows = sides.length / SIDE_BYTES;
    Block block = blank(rows, codes);
    ByteBuffer in = ByteBuffer.wrap(sides).order(ByteOrder.LITTLE_ENDIAN);
    in.asLongBuffer().get(block.ids);
    in.position(rows * Long.BYTES)
        .asFloatBuffer()
        .get(block.scales)
        .get(block.means)
        .get(block.deviations);
    return block;
  }

  private static Block blank(int rows, byte[] codes) {
    return new Block(new long[rows], new float[rows], new float[rows], new float[rows], codes);
  }

  /** The ids and side values, as bytes. */
  public byte[] sides() {
    ByteBuffer out = ByteBuffer.allocate(rows() * SIDE_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    out.asLongBuffer().put(ids);
    out.position(rows() * Long.BYTES).asFloatBuffer().put(scales).put(means).put(deviations);
    return out.array();
  }

  /** How many templates it holds. */
  public int rows() {
    return ids.length;
  }

  /** This block with these rows replaced, added or, where empty, taken out. */
  public Block with(SortedMap<Long, Optional<Template>> changes, int dimensions) {
    int[] kept = IntStream.range(0, rows()).filter(r -> !changes.containsKey(ids[r])).toArray();
    int rows = kept.length + (int) changes.values().stream().filter(Optional::isPresent).count();
    Block next = blank(rows, new byte[rows * dimensions]);
    int at = 0;
    for (int row : kept) {
      System.arraycopy(codes, row * dimensions, next.codes, at * dimensions, dimensions);
      next.setSides(at++, ids[row], scales[row], means[row], deviations[row]);
    }
    for (Map.Entry<Long, Optional<Template>> change : changes.entrySet()) {
      if (change.getValue().isPresent()) {
        Template t = change.getValue().get();
        System.arraycopy(t.codes(), 0, next.codes, at * dimensions, dimensions);
        next.setSides(at++, change.getKey(), t.scale(), t.cohortMean(), t.cohortDeviation());
      }
    }
    return next;
  }

  private void setSides(int row, long id, float scale, float mean, float deviation) {
    ids[row] = id;
    scales[row] = scale;
    means[row] = mean;
    deviations[row] = deviation;
  }

  /** Writes each row's dot product with a {@link Template#query}. */
  public void dots(float[] query, float[] out) {
    Kernels.ACTIVE.dots(codes, 0, rows(), query.length, query, 0, out);
  }

  /** A row's score, given its dot product with the probe's query. */
  public double score(Template probe, int row, float dot) {
    return probe.score(dot, scales[row], means[row], deviations[row]);
  }

  /** Writes {@link #score} of every row in single precision, in a loop that the JIT vectorises. */
  public void roughScores(Template probe, float[] dots, float[] out) {
    float scale = probe.scale();
    float mean = probe.cohortMean();
    float inverse = 1 / probe.cohortDeviation();
    for (int row = 0; row < scales.length; row++) {
      float product = dots[row] * scales[row] * scale;
      out[row] = 0.5f * ((product - mean) * inverse + (product - means[row]) / deviations[row]);
    }
  }
}
