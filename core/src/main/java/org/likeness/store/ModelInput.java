package org.likeness.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads what {@link ModelOutput} wrote. Reading past the end throws {@link
 * BufferUnderflowException}, before more is allocated than the input can hold. Not thread-safe.
 */
public final class ModelInput {
  private static final int WINDOW = 64 << 10;

  private interface Piece {
    void copy(ByteBuffer from, int at, int count);
  }

  private final ByteBuffer buffer;
  private final InputStream stream;
  private long unread;

  /** Reads the remaining bytes of a buffer. */
  public ModelInput(ByteBuffer bytes) {
    buffer = bytes.slice().order(ByteOrder.LITTLE_ENDIAN);
    stream = InputStream.nullInputStream();
  }

  /**
   * Reads up to {@code limit} bytes of a stream through a small window, so that weights take fresh
   * memory only once. A failure of the stream is an {@link UncheckedIOException}.
   */
  public ModelInput(InputStream stream, long limit) {
    buffer = ByteBuffer.allocate(WINDOW).order(ByteOrder.LITTLE_ENDIAN).limit(0);
    this.stream = stream;
    unread = limit;
  }

  /** Reads four bytes. */
  public int integer() {
    return holding(Integer.BYTES).getInt();
  }

  /** Reads eight bytes. */
  public long wide() {
    return holding(Long.BYTES).getLong();
  }

  /** Reads a double. */
  public double real() {
    return holding(Double.BYTES).getDouble();
  }

  /** Reads a flag. */
  public boolean flag() {
    return holding(1).get() != 0;
  }

  /** Reads one of these values. */
  public <T> T choice(List<T> values) {
    int position = holding(1).get();
    if (position < 0 || position >= values.size()) {
      throw new IllegalArgumentException("unknown choice " + position);
    }
    return values.get(position);
  }

  /** Reads text. */
  public String text() {
    return new String(bytes(), StandardCharsets.UTF_8);
  }

  /** Reads an array. */
  public byte[] bytes() {
    byte[] values = new byte[length(1)];
    copy(values.length, 1, (from, at, count) -> from.get(values, at, count));
    return values;
  }

  /** Reads an array. */
  public int[] integers() {
    int[] values = new int[length(Integer.BYTES)];
    copy(
        values.length,
        Integer.BYTES,
        (from, at, count) -> from.asIntBuffer().get(values, at, count));
    return values;
  }

  /** Reads an array. */
  public float[] floats() {
    float[] values = new float[length(Float.BYTES)];
    copy(
        values.length,
        Float.BYTES,
        (from, at, count) -> from.asFloatBuffer().get(values, at, count));
    return values;
  }

  /** Reads a list. */
  public <T> List<T> list(Function<ModelInput, T> reader) {
    List<T> items = new ArrayList<>();
    for (int left = length(1); left > 0; left--) {
      items.add(reader.apply(this));
    }
    return List.copyOf(items);
  }

  /** Reads an item that may be absent. */
  public <T> @Nullable T optional(Function<ModelInput, T> reader) {
    return flag() ? reader.apply(this) : null;
  }

  private int length(int itemSize) {
    int length = integer();
    if (length < 0 || length > (buffer.remaining() + unread) / itemSize) {
      throw new BufferUnderflowException();
    }
    return length;
  }

  private void copy(int length, int itemSize, Piece piece) {
    for (int at = 0; at < length; ) {
      int count = Math.min(length - at, holding(itemSize).remaining() / itemSize);
      int end = buffer.position() + count * itemSize;
      piece.copy(buffer, at, count);
      buffer.position(end);
      at += count;
    }
  }

  private ByteBuffer holding(int size) {
    if (buffer.remaining() < size && unread > 0) {
      int wanted = (int) Math.min(buffer.compact().remaining(), unread);
      try {
        int read = stream.readNBytes(buffer.array(), buffer.position(), wanted);
        buffer.position(buffer.position() + read).flip();
        unread -= wanted;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    if (buffer.remaining() < size) {
      throw new BufferUnderflowException();
    }
    return buffer;
  }
}
