package org.likeness.store;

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
 * BufferUnderflowException}, before anything is allocated. Not thread-safe.
 */
public final class ModelInput {
  private final ByteBuffer buffer;

  /** Reads the remaining bytes of a buffer. */
  public ModelInput(ByteBuffer bytes) {
    buffer = bytes.slice().order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Reads four bytes. */
  public int integer() {
    return buffer.getInt();
  }

  /** Reads eight bytes. */
  public long wide() {
    return buffer.getLong();
  }

  /** Reads a double. */
  public double real() {
    return buffer.getDouble();
  }

  /** Reads a flag. */
  public boolean flag() {
    return buffer.get() != 0;
  }

  /** Reads text. */
  public String text() {
    return new String(bytes(), StandardCharsets.UTF_8);
  }

  /** Reads an array. */
  public byte[] bytes() {
    byte[] values = new byte[length(1)];
    buffer.get(values);
    return values;
  }

  /** Reads an array. */
  public int[] integers() {
    int[] values = new int[length(Integer.BYTES)];
    buffer.asIntBuffer().get(values);
    buffer.position(buffer.position() + Integer.BYTES * values.length);
    return values;
  }

  /** Reads an array. */
  public float[] floats() {
    float[] values = new float[length(Float.BYTES)];
    buffer.asFloatBuffer().get(values);
    buffer.position(buffer.position() + Float.BYTES * values.length);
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
    if (length < 0 || length > buffer.remaining() / itemSize) {
      throw new BufferUnderflowException();
    }
    return length;
  }
}
