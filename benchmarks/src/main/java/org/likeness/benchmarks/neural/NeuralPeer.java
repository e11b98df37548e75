package org.likeness.benchmarks.neural;

import static org.bytedeco.opencv.global.opencv_core.BORDER_CONSTANT;
import static org.bytedeco.opencv.global.opencv_core.CV_32F;
import static org.bytedeco.opencv.global.opencv_core.copyMakeBorder;
import static org.bytedeco.opencv.global.opencv_core.setNumThreads;
import static org.bytedeco.opencv.global.opencv_dnn.blobFromImage;
import static org.bytedeco.opencv.global.opencv_imgcodecs.imread;
import static org.bytedeco.opencv.global.opencv_imgproc.warpAffine;

import ai.onnxruntime.OrtException;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Scalar;
import org.bytedeco.opencv.opencv_core.Size;
import org.likeness.benchmarks.input.Checkout;
import org.likeness.image.Point;
import org.likeness.image.Similarity;

/**
 * YuNet and MobileFaceNet as their users run them, with OpenCV to decode and align. It does the
 * least that gives a vector: the most confident face, and no check of its quality. Thread-safe.
 */
public final class NeuralPeer {
  private static final int SIDE = 112;
  private static final float[] DEVIATIONS = {0.229f, 0.224f, 0.225f};
  private static final List<Point> ALIGNED =
      List.of(
          new Point(38.2946, 51.6963),
          new Point(73.5318, 51.5014),
          new Point(56.0252, 71.7366),
          new Point(41.5493, 92.3655),
          new Point(70.7299, 92.2041));

  private final BareNetwork detector;
  private final BareNetwork encoder;

  /** Loads both networks. */
  public NeuralPeer() throws OrtException {
    detector = new BareNetwork(Checkout.NETWORKS.resolve("yunet-any-size.onnx"));
    encoder = new BareNetwork(Checkout.NETWORKS.resolve("mobilefacenet.onnx"));
    setNumThreads(1);
  }

  /**
   * The vector of a photo's face. The photo is padded to multiples of 32: LFW's to 256×256.
   *
   * @param flags those of {@code imread}, which can shrink a JPEG file as it decodes
   */
  public float[] encode(Path file, int flags) {
    try (PointerScope _ = new PointerScope()) {
      Mat photo = imread(file.toString(), flags);
      Similarity toCrop = Similarity.fit(landmarks(photo), ALIGNED);
      Mat transform =
          new Mat(toCrop.a(), -toCrop.b(), toCrop.dx(), toCrop.b(), toCrop.a(), toCrop.dy())
              .reshape(1, 2);
      Mat crop = new Mat();
      warpAffine(photo, crop, transform, new Size(SIDE, SIDE));
      Scalar means = new Scalar(0.485 * 255, 0.456 * 255, 0.406 * 255, 0);
      FloatBuffer planes =
          planes(blobFromImage(crop, 1 / 255.0, new Size(), means, true, false, CV_32F));
      for (int plane = 0; plane < 3; plane++) {
        float scale = 1 / DEVIATIONS[plane];
        for (int i = plane * SIDE * SIDE; i < (plane + 1) * SIDE * SIDE; i++) {
          planes.put(i, planes.get(i) * scale);
        }
      }
      return encoder.run(planes, SIDE, SIDE).values().iterator().next().array();
    }
  }

  /** The time spent inside the two networks since the last call. */
  long takeNetworkNanos() {
    return detector.takeNanos() + encoder.takeNanos();
  }

  private List<Point> landmarks(Mat photo) {
    Mat padded = new Mat();
    copyMakeBorder(photo, padded, 0, -photo.rows() & 31, 0, -photo.cols() & 31, BORDER_CONSTANT);
    Map<String, FloatBuffer> outputs =
        detector.run(planes(blobFromImage(padded)), padded.cols(), padded.rows());
    List<Point> found = new ArrayList<>();
    float best = -1;
    for (int stride = 8; stride <= 32; stride *= 2) {
      FloatBuffer classes = Objects.requireNonNull(outputs.get("cls_" + stride));
      FloatBuffer objects = Objects.requireNonNull(outputs.get("obj_" + stride));
      FloatBuffer points = Objects.requireNonNull(outputs.get("kps_" + stride));
      int columns = padded.cols() / stride;
      for (int cell = 0; cell < classes.limit(); cell++) {
        if (classes.get(cell) * objects.get(cell) > best) {
          best = classes.get(cell) * objects.get(cell);
          found.clear();
          int row = cell / columns;
          for (int at = 10 * cell; at < 10 * cell + 10; at += 2) {
            found.add(
                new Point(
                    (points.get(at) + cell % columns) * stride,
                    (points.get(at + 1) + row) * stride));
          }
        }
      }
    }
    return found;
  }

  private static FloatBuffer planes(Mat blob) {
    return new FloatPointer(blob.data()).capacity(blob.total()).asBuffer();
  }
}
