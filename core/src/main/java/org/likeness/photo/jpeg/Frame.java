package org.likeness.photo.jpeg;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A frame header. Immutable.
 *
 * @param across the most blocks that a component has across one unit (MCU)
 * @param down the most that one has down it
 */
record Frame(
    boolean progressive, int width, int height, List<Component> components, int across, int down) {
  /** One channel: its name, its blocks across and down a unit, and its quantisation table. */
  record Component(int id, int across, int down, int table) {}

  static Frame read(Segments in, boolean progressive) throws IOException {
    int height = in.word();
    int width = in.word();
    int count = in.octet();
    List<Component> components = new ArrayList<>();
    int across = 1;
    int down = 1;
    for (int i = 0; i < count; i++) {
      int id = in.octet();
      int sampling = in.octet();
      // A lone component is never interleaved, so its factors mean nothing.
      Component component =
          count == 1
              ? new Component(id, 1, 1, in.octet())
              : new Component(id, sampling >> 4, sampling & 15, in.octet());
      if (Math.min(component.across, component.down) < 1
          || Math.max(component.across, component.down) > 4) {
        throw new IOException("impossible sampling factors");
      }
      components.add(component);
      across = Math.max(across, component.across);
      down = Math.max(down, component.down);
    }
    return new Frame(progressive, width, height, List.copyOf(components), across, down);
  }

  int unitsAcross() {
    return Math.ceilDiv(width, 8 * across);
  }

  int unitsDown() {
    return Math.ceilDiv(height, 8 * down);
  }
}
