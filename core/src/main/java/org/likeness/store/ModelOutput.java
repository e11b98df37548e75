package org.likeness.store;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.likeness.error.LikenessException;

/** Collects the little-endian bytes of a model. Not thread-safe. */
public final class ModelOutput {
  private static final int LIMIT = Integer.MAX_VALUE - 64;

  private ByteBuffer buffer = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);

  /** Writes four bytes. */
  public void integer(int value) {
    room(Integer.BYTES).putInt(value);
  }

  /** Writes eight bytes. */
  public void wide(long value) {
    room(Long.BYTES).putLong(value);
  }

  /** Writes a double. */
  public void real(double value) {
    room(Double.BYTES).putDouble(value);
  }

  /** Writes a flag. */
  public void flag(boolean value) {
    room(1).put((byte) (value ? 1 : 0));
  }

  /** Writes one of up to 128 values, as its position among them. */
  public <T> void choice(List<T> values, T value) {
    room(1).put((byte) values.indexOf(value));
  }

  /** Writes text as UTF-8, after its length. */
  public void text(String value) {
    bytes(value.getBytes(StandardCharsets.UTF_8));
  }

  /** Writes an array after its length. */
  public void bytes(byte[] values) {
    integer(values.length);
    room(values.length).put(values);
  }

  /** Writes an array after its length. */
  public void integers(int[] values) {
    integer(values.length);
    room((long) Integer.BYTES * values.length).asIntBuffer().put(values);
    buffer.position(buffer.position() + Integer.BYTES * values.length);
  }

  /** Writes an array after its length. */
  public void floats(float[] values) {
    integer(values.length);
    room((long) Float.BYTES * values.length).asFloatBuffer().put(values);
    buffer.position(buffer.position() + Float.BYTES * values.length);
  }

  /** Writes each item after their number. */
  public <T> void list(Collection<T> items, BiConsumer<T, ModelOutput> writer) {
    integer(items.size());
    items.forEach(item -> writer.accept(item, this));
  }

  /** Writes whether there is an item, and then the item. */
  public <T> void optional(@Nullable T item, BiConsumer<T, ModelOutput> writer) {
    flag(item != null);
    if (item != null) {
      writer.accept(item, this);
    }
  }

  /** A view of the bytes written so far. */
  public ByteBuffer written() {
    return buffer.slice(0, buffer.position());
  }

  private ByteBuffer room(long size) {
    long needed = buffer.position() + size;
    if (needed > LIMIT) {
      throw new LikenessException("The model would pass 2 GB. Use fewer dimensions or words.");
    }
    if (size > buffer.remaining()) {
      int capacity = (int) Math.min(LIMIT, needed + needed / 2);
      buffer = ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN).put(buffer.flip());
    }
    return buffer;
  }
}
