package org.likeness.benchmarks.neural;

import static org.bytedeco.opencv.global.opencv_core.CV_8UC3;
import static org.bytedeco.opencv.global.opencv_core.add;
import static org.bytedeco.opencv.global.opencv_core.randu;
import static org.bytedeco.opencv.global.opencv_imgcodecs.IMWRITE_JPEG_QUALITY;
import static org.bytedeco.opencv.global.opencv_imgcodecs.imread;
import static org.bytedeco.opencv.global.opencv_imgcodecs.imwrite;
import static org.bytedeco.opencv.global.opencv_imgproc.resize;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Rect;
import org.bytedeco.opencv.opencv_core.Size;
import org.likeness.photo.PhotoFiles;

/** The files that are timed. */
final class TestPhotos {
  static final Path SHARED = Path.of(System.getProperty("likeness.root")).resolveSibling("shared");

  private TestPhotos() {}

  /** The first photo of each of View 1's first test people. */
  static List<Path> lfw(int count) throws IOException {
    Path lfw = SHARED.resolve("data/lfw");
    return Files.readAllLines(lfw.resolve("peopleDevTest.txt")).stream()
        .skip(1)
        .limit(count)
        .map(line -> line.substring(0, line.indexOf('\t')))
        .map(person -> lfw.resolve(person + "/" + person + "_0001.jpg"))
        .toList();
  }

  /**
   * Stand-ins for a phone's photos: 4000×3000, with an enlarged LFW photo among face-free ones, and
   * enough grain to take about 3 MB at quality 92. They are deleted on exit.
   */
  static List<Path> twelveMegapixels(int count) throws IOException {
    Iterator<Path> backdrops =
        PhotoFiles.find(SHARED.resolve("data/face-free")).photos().iterator();
    List<Path> files = new ArrayList<>();
    for (Path face : lfw(count)) {
      try (PointerScope _ = new PointerScope()) {
        Mat photo = new Mat(3000, 4000, CV_8UC3);
        for (int tile = 0; tile < 12; tile++) {
          int row = tile / 4;
          paste(backdrops.next(), photo, new Rect(tile % 4 * 1000, row * 1000, 1000, 1000));
        }
        paste(face, photo, new Rect(1250, 750, 1500, 1500));
        Mat grain = new Mat(3000, 4000, CV_8UC3);
        randu(grain, new Mat(new double[] {0}), new Mat(new double[] {16}));
        add(photo, grain, photo);
        Path file = Files.createTempFile("likeness-12mp-", ".jpg");
        file.toFile().deleteOnExit();
        imwrite(file.toString(), photo, new int[] {IMWRITE_JPEG_QUALITY, 92});
        files.add(file);
      }
    }
    return files;
  }

  private static void paste(Path file, Mat photo, Rect place) {
    resize(imread(file.toString()), photo.apply(place), new Size(place.width(), place.height()));
  }
}
