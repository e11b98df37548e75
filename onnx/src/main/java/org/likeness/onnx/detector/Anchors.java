package org.likeness.onnx.detector;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.likeness.error.LikenessException;
import org.likeness.face.Box;
import org.likeness.face.Face;
import org.likeness.face.Landmarks;
import org.likeness.image.Point;
import org.likeness.image.Similarity;
import org.likeness.onnx.network.Network;
import org.likeness.onnx.network.Planes;
import org.likeness.photo.RgbImage;

/**
 * Reads faces from YuNet's outputs. At each of three strides every cell of a grid gives two scores,
 * a box and five landmarks, in strides from the cell's corner.
 */
final class Anchors {
  private static final List<Integer> STRIDES = List.of(8, 16, 32);

  /** The names of the outputs. */
  static final List<String> OUTPUTS =
      Stream.of("cls_", "obj_", "bbox_", "kps_")
          .flatMap(kind -> STRIDES.stream().map(stride -> kind + stride))
          .toList();

  private Anchors() {}

  /** Every cell's face that reaches a confidence. A face comes several times. */
  static List<Face> faces(Network network, RgbImage image, double least, Similarity toPhoto) {
    int width = Math.ceilDiv(image.width(), 32) * 32;
    int height = Math.ceilDiv(image.height(), 32) * 32;
    Map<String, float[]> outputs = network.run(Planes.bgr(image, width, height));
    List<Face> faces = new ArrayList<>();
    for (int stride : STRIDES) {
      int columns = width / stride;
      int cells = columns * (height / stride);
      float[] classes = output(network, outputs, "cls_" + stride, cells);
      float[] objects = output(network, outputs, "obj_" + stride, cells);
      float[] boxes = output(network, outputs, "bbox_" + stride, 4 * cells);
      float[] points = output(network, outputs, "kps_" + stride, 10 * cells);
      for (int cell = 0; cell < cells; cell++) {
        double square = (double) classes[cell] * objects[cell];
        if (square >= least * least) {
          int row = cell / columns;
          Similarity toImage = new Similarity(stride, 0, cell % columns * stride, row * stride);
          faces.add(
              face(boxes, points, cell, Math.min(1, Math.sqrt(square)), toImage.then(toPhoto)));
        }
      }
    }
    return faces;
  }

  private static Face face(
      float[] boxes, float[] points, int cell, double confidence, Similarity toPhoto) {
    Point middle = toPhoto.apply(new Point(boxes[4 * cell], boxes[4 * cell + 1]));
    double width = Math.exp(boxes[4 * cell + 2]) * toPhoto.scale();
    double height = Math.exp(boxes[4 * cell + 3]) * toPhoto.scale();
    List<Point> landmarks =
        IntStream.range(5 * cell, 5 * cell + 5)
            .mapToObj(i -> toPhoto.apply(new Point(points[2 * i], points[2 * i + 1])))
            .toList();
    return new Face(
        new Box(middle.x() - width / 2, middle.y() - height / 2, width, height),
        confidence,
        Landmarks.of(landmarks));
  }

  private static float[] output(
      Network network, Map<String, float[]> outputs, String name, int length) {
    float[] values = outputs.get(name);
    if (values == null || values.length != length) {
      throw new LikenessException(
          network.name() + " is not YuNet: its output " + name + " has the wrong size.");
    }
    return values;
  }
}
