package org.likeness.template;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import org.likeness.error.LikenessException;

/**
 * A face as a model sees it: one vector, in eight bits a dimension, and a few side values.
 * Immutable and thread-safe. It is biometric data: keep it as carefully as the photo.
 *
 * <p>The score of two templates is the mean of (d − μ)/σ over both, where d is the dot product of
 * their vectors, with the last {@link #negativeDimensions} counted negatively, and μ and σ are each
 * one's cohort values. A model without a cohort has μ = 0 and σ = 1.
 */
public final class Template {
  private static final byte FORMAT = 1;
  private static final int HEADER = 1 + Long.BYTES + Integer.BYTES + 4 * Float.BYTES;

  private final long modelId;
  private final int negativeDimensions;
  private final byte[] codes;
  private final float scale;
  private final float cohortMean;
  private final float cohortDeviation;
  private final float quality;

  /** A template from its stored values, for galleries. The codes are copied. */
  public Template(
      long modelId,
      int negativeDimensions,
      byte[] codes,
      float scale,
      float cohortMean,
      float cohortDeviation,
      float quality) {
    if (codes.length == 0
        || negativeDimensions < 0
        || negativeDimensions > codes.length
        || !Float.isFinite(scale + cohortMean + cohortDeviation + quality)
        || scale < 0
        || cohortDeviation <= 0) {
      throw new LikenessException(
          "This is no Likeness template, or a damaged one. Encode the photo again.");
    }
    this.modelId = modelId;
    this.negativeDimensions = negativeDimensions;
    this.codes = codes.clone();
    this.scale = scale;
    this.cohortMean = cohortMean;
    this.cohortDeviation = cohortDeviation;
    this.quality = quality;
  }

  /** Reads what {@link #toBytes} gave. */
  public static Template fromBytes(byte[] bytes) {
    if (bytes.length <= HEADER + Integer.BYTES || bytes[0] != FORMAT) {
      throw new LikenessException(
          "These bytes are no Likeness template, or one from a newer version.");
    }
    ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).position(1);
    if (in.getInt(bytes.length - Integer.BYTES) != checksum(bytes)) {
      throw new LikenessException("This template is damaged or cut short. Encode the photo again.");
    }
    return new Template(
        in.getLong(),
        in.getInt(),
        Arrays.copyOfRange(bytes, HEADER, bytes.length - Integer.BYTES),
        in.getFloat(),
        in.getFloat(),
        in.getFloat(),
        in.getFloat());
  }

  /** The template in a form that every later version reads. */
  public byte[] toBytes() {
    ByteBuffer out =
        ByteBuffer.allocate(HEADER + codes.length + Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    out.put(FORMAT).putLong(modelId).putInt(negativeDimensions);
    out.putFloat(scale).putFloat(cohortMean).putFloat(cohortDeviation).putFloat(quality).put(codes);
    return out.putInt(checksum(out.array())).array();
  }

  private static int checksum(byte[] bytes) {
    CRC32C checksum = new CRC32C();
    checksum.update(bytes, 0, bytes.length - Integer.BYTES);
    return (int) checksum.getValue();
  }

  /**
   * How alike two faces are: the higher, the more. Only the model can say what a score means.
   *
   * @throws LikenessException if the other template is another model's
   */
  public double score(Template other) {
    other.requireModel(modelId);
    int positive = codes.length - negativeDimensions;
    long dot = dot(other, 0, positive) - dot(other, positive, codes.length);
    return score((double) dot, other.scale, other.cohortMean, other.cohortDeviation);
  }

  /** The score against a stored template, given the dot product of {@link #query} and its codes. */
  public double score(double dot, float otherScale, float otherMean, float otherDeviation) {
    double product = dot * ((double) scale * otherScale);
    return ((product - cohortMean) / cohortDeviation + (product - otherMean) / otherDeviation) / 2;
  }

  private long dot(Template other, int from, int to) {
    long total = 0;
    for (int start = from; start < to; start += 1 << 16) {
      int end = Math.min(to, start + (1 << 16));
      int sum = 0;
      for (int i = start; i < end; i++) {
        sum += codes[i] * other.codes[i];
      }
      total += sum;
    }
    return total;
  }

  /** Refuses a template that the model of this identity did not make. */
  public void requireModel(long expected) {
    if (modelId != expected) {
      throw new LikenessException(
          "A template of model "
              + HexFormat.of().toHexDigits(modelId)
              + " cannot be compared under model "
              + HexFormat.of().toHexDigits(expected)
              + ". Encode both photos with one model.");
    }
  }

  /** The codes as floats, with the negative dimensions negated: what a search multiplies by. */
  public float[] query() {
    float[] query = new float[codes.length];
    for (int i = 0; i < query.length; i++) {
      query[i] = i < codes.length - negativeDimensions ? codes[i] : -codes[i];
    }
    return query;
  }

  /** The vector: the codes times the scale. A model makes the same template from it again. */
  public float[] vector() {
    float[] vector = new float[codes.length];
    for (int i = 0; i < vector.length; i++) {
      vector[i] = codes[i] * scale;
    }
    return vector;
  }

  /** The identity of the model that made it. */
  public long modelId() {
    return modelId;
  }

  /** How many of the last dimensions count against a match. */
  public int negativeDimensions() {
    return negativeDimensions;
  }

  /** A copy of the vector's eight-bit codes. */
  public byte[] codes() {
    return codes.clone();
  }

  /** What one step of a code is worth. */
  public float scale() {
    return scale;
  }

  /** μ, the mean of this face's best dot products with the model's cohort. */
  public float cohortMean() {
    return cohortMean;
  }

  /** σ, their deviation. */
  public float cohortDeviation() {
    return cohortDeviation;
  }

  /** From 0 to 1: how large and sharp the face was. It does not enter the score. */
  public float quality() {
    return quality;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Template template && Arrays.equals(toBytes(), template.toBytes());
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(codes);
  }
}
