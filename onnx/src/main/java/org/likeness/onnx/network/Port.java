package org.likeness.onnx.network;

import java.util.List;
import java.util.stream.Collectors;

/**
 * An input or output of a network. Immutable.
 *
 * @param type the type of its numbers, such as {@code float}
 * @param shape its size along each axis, or −1 where that is free
 */
public record Port(String name, String type, List<Long> shape) {
  /** Whether it takes one image of floats: 1 × 3 × height × width. */
  public boolean isImage() {
    return type.equals("float") && shape.size() == 4 && allows(0, 1) && allows(1, 3);
  }

  /** Whether its size along an axis may be {@code size}. */
  public boolean allows(int axis, int size) {
    return shape.get(axis) < 0 || shape.get(axis) == size;
  }

  @Override
  public String toString() {
    return shape.stream()
        .map(size -> size < 0 ? "N" : size.toString())
        .collect(Collectors.joining("×", name + " (" + type + " ", ")"));
  }
}
