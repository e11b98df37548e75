package org.likeness.descriptor;

import java.util.EnumMap;
import java.util.Map;

/** Arrays that one thread reuses from cell to cell, so that they stay in the cache. */
public final class Scratch {
  /** What an array is for. */
  public enum Slot {
    DIFFERENCES,
    RESPONSES,
    SHIFTED,
    VECTORS,
    DISTANCES,
    ROWS
  }

  private final Map<Slot, float[]> arrays = new EnumMap<>(Slot.class);

  /** An array of at least this length. It holds whatever was last left in it. */
  public float[] floats(Slot slot, int length) {
    float[] array = arrays.get(slot);
    if (array == null || array.length < length) {
      array = new float[length];
      arrays.put(slot, array);
    }
    return array;
  }
}
