package org.likeness.benchmarks.detect;

import java.io.IOException;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.opencv.global.opencv_core;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.RectVector;
import org.bytedeco.opencv.opencv_core.Size;
import org.bytedeco.opencv.opencv_objdetect.CascadeClassifier;
import org.likeness.image.GrayImage;

/** One of OpenCV's frontal face cascades, on one thread. Not thread-safe. */
final class HaarCascade {
  private final CascadeClassifier classifier;

  /** Loads {@code haarcascade_frontalface_NAME.xml} from OpenCV's jar. */
  HaarCascade(String name) throws IOException {
    opencv_core.setNumThreads(1);
    String resource =
        "/org/bytedeco/opencv/%s/share/opencv4/haarcascades/haarcascade_frontalface_%s.xml"
            .formatted(Loader.getPlatform(), name);
    classifier =
        new CascadeClassifier(Loader.cacheResource(CascadeClassifier.class, resource).getPath());
  }

  /** The number of faces, with OpenCV's default step between scales and number of neighbours. */
  long count(GrayImage image, int minFace) {
    try (Mat mat = new Mat(image.height(), image.width(), opencv_core.CV_8UC1);
        RectVector faces = new RectVector();
        Size least = new Size(minFace, minFace);
        Size most = new Size()) {
      mat.data().put(image.pixels());
      classifier.detectMultiScale(mat, faces, 1.1, 3, 0, least, most);
      return faces.size();
    }
  }
}
