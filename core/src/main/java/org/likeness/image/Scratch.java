package org.likeness.image;

import java.util.EnumMap;
import java.util.Map;

/** Arrays that one thread reuses, so that they stay in the cache. Not thread-safe. */
public final class Scratch {
  /** What an array is for. */
  public enum Slot {
    WINDOW,
    BLURRED,
    DIFFERENCES,
    PRODUCTS,
    RESPONSES,
    SHIFTED,
    VECTORS,
    DISTANCES,
    ROWS
  }

  /** A longer array fits no cache, and an idle thread should not hold on to it. */
  private static final int LONGEST = 1 << 20;

  private static final ThreadLocal<Scratch> OF_THREAD = ThreadLocal.withInitial(Scratch::new);

  private final Map<Slot, float[]> arrays = new EnumMap<>(Slot.class);

  private byte[] bytes = new byte[0];

  /** The calling thread's own, for work that is done with its arrays when it returns. */
  public static Scratch ofThread() {
    return OF_THREAD.get();
  }

  /** The one array of bytes, at least this long. It holds whatever was last left in it. */
  public byte[] bytes(int length) {
    if (bytes.length < length) {
      bytes = new byte[length];
    }
    return bytes;
  }

  /** An array of at least this length. It holds whatever was last left in it. */
  public float[] floats(Slot slot, int length) {
    float[] array = arrays.get(slot);
    if (array == null || array.length < length) {
      array = new float[length];
      if (length <= LONGEST) {
        arrays.put(slot, array);
      }
    }
    return array;
  }
}
