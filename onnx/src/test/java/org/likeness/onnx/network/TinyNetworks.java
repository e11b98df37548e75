package org.likeness.onnx.network;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Writes ONNX files of a few nodes, whose outputs can be worked out by hand. */
public final class TinyNetworks {
  private TinyNetworks() {}

  /** Gives the mean of each channel of an input of this shape. */
  public static byte[] channelMeans(long... shape) {
    return model(shape, List.of(node("pool", "GlobalAveragePool", "out", "image")));
  }

  /** As {@link #channelMeans}, after nodes named as those of InsightFace's MXNet models. */
  public static byte[] scalingItself() {
    return model(
        new long[] {1, 3, 112, 112},
        List.of(
            node("_minusscalar0", "Identity", "a", "image"),
            node("_mulscalar0", "Identity", "b", "a"),
            node("pool", "GlobalAveragePool", "out", "b")));
  }

  /** Gives its input, an image. */
  public static byte[] unchanged() {
    return model(new long[] {1, 3, 112, 112}, List.of(node("copy", "Identity", "out", "image")));
  }

  private static byte[] model(long[] shape, List<Field> nodes) {
    Field floats = Field.of(1, 1);
    Field sizes =
        Field.of(
            2, Arrays.stream(shape).mapToObj(n -> Field.of(1, List.of(Field.of(1, n)))).toList());
    List<Field> graph = new ArrayList<>(nodes);
    graph.add(value(11, "image", List.of(floats, sizes)));
    graph.add(value(12, "out", List.of(floats)));
    return Field.join(
        List.of(Field.of(1, 8), Field.of(7, graph), Field.of(8, List.of(Field.of(2, 13)))));
  }

  private static Field node(String name, String operator, String output, String input) {
    return Field.of(
        1,
        List.of(Field.of(1, input), Field.of(2, output), Field.of(3, name), Field.of(4, operator)));
  }

  private static Field value(int number, String name, List<Field> tensor) {
    return Field.of(number, List.of(Field.of(1, name), Field.of(2, List.of(Field.of(1, tensor)))));
  }
}
