package org.likeness.onnx.network;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Reads and edits the graph in an ONNX file that the runtime has accepted. Thread-safe. */
public final class Graph {
  // Field numbers from onnx.proto.
  private static final int GRAPH = 7;
  private static final int NODE = 1;
  private static final int NODE_NAME = 3;
  private static final int INPUT = 11;
  private static final int OUTPUT = 12;
  private static final int INNER_SHAPES = 13;
  private static final int VALUE_NAME = 1;
  private static final int VALUE_TYPE = 2;
  private static final int TENSOR = 1;
  private static final int SHAPE = 2;
  private static final int DIMENSION = 1;
  private static final int FIXED = 1;
  private static final int FREE = 2;

  private Graph() {}

  /** The names of the first {@code count} nodes. */
  public static List<String> firstNodes(Network network, int count) {
    return file(network)
        .all(GRAPH)
        .flatMap(graph -> graph.all(NODE))
        .limit(count)
        .map(node -> node.text(NODE_NAME))
        .toList();
  }

  /**
   * A convolutional network that takes one RGB image of any size. Only declarations change: those
   * of the input's size, and those of the sizes that follow from it.
   */
  public static Network withFreeSize(Network network) {
    Field free =
        Field.of(
            SHAPE,
            Stream.of(
                    Field.of(FIXED, 1),
                    Field.of(FIXED, 3),
                    Field.of(FREE, "height"),
                    Field.of(FREE, "width"))
                .map(size -> Field.of(DIMENSION, List.of(size)))
                .toList());
    String image = network.input().name();
    UnaryOperator<Field> input =
        value ->
            value.text(VALUE_NAME).equals(image)
                ? withTensor(value, tensor -> tensor.with(SHAPE, _ -> free))
                : value;
    UnaryOperator<Field> output = value -> withTensor(value, tensor -> tensor.without(SHAPE));
    Field edited =
        file(network)
            .with(
                GRAPH,
                graph -> graph.without(INNER_SHAPES).with(INPUT, input).with(OUTPUT, output));
    return new Network(network.name(), edited.bytes());
  }

  private static Field withTensor(Field value, UnaryOperator<Field> change) {
    return value.with(VALUE_TYPE, type -> type.with(TENSOR, change));
  }

  private static Field file(Network network) {
    return new Field(0, 2, ByteBuffer.wrap(network.bytes()));
  }
}
