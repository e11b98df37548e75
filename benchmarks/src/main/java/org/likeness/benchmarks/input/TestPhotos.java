package org.likeness.benchmarks.input;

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

/**
 * The single photos that are timed. The large ones stand in for a camera's: enlarged LFW photos
 * among face-free ones, with enough grain to take 3 MB for 12 megapixels at quality 92. Not
 * thread-safe.
 */
public final class TestPhotos {
  private static final int TILE = 1000;

  /** The part of an LFW photo that holds the labelled head, and seldom another. */
  private static final Rect HEAD = new Rect(55, 35, 140, 168);

  private final Path folder = Checkout.scratch();
  private final Iterator<Path> backdrops =
      PhotoFiles.find(Checkout.DATA.resolve("face-free")).photos().iterator();

  /** Makes its photos in a folder that is deleted on exit. */
  public TestPhotos() throws IOException {}

  /** The first photo of each of View 1's first test people. */
  public static List<Path> lfw(int count) throws IOException {
    Path lfw = Checkout.DATA.resolve("lfw");
    return Files.readAllLines(lfw.resolve("peopleDevTest.txt")).stream()
        .skip(1)
        .limit(count)
        .map(line -> line.substring(0, line.indexOf('\t')))
        .map(person -> lfw.resolve(person + "/" + person + "_0001.jpg"))
        .toList();
  }

  /** One head at 100×120. */
  public Path thumbnail() throws IOException {
    try (PointerScope _ = new PointerScope()) {
      Mat photo = new Mat();
      resize(read(lfw(1).getFirst()).apply(HEAD), photo, new Size(100, 120));
      return save(photo);
    }
  }

  /** Photos of 4000×3000, each with another face. */
  public List<Path> twelveMegapixels(int count) throws IOException {
    List<Path> files = new ArrayList<>();
    for (Path face : lfw(count)) {
      files.add(portrait(face, 4000, 3000));
    }
    return files;
  }

  /** One face at 6000×4000. */
  public Path twentyFourMegapixels() throws IOException {
    return portrait(lfw(1).getFirst(), 6000, 4000);
  }

  /** Five rows of eight heads, at 4000×3000. */
  public Path fortyFaces() throws IOException {
    try (PointerScope _ = new PointerScope()) {
      Mat photo = new Mat(3000, 4000, CV_8UC3);
      List<Path> faces = lfw(40);
      for (int i = 0; i < faces.size(); i++) {
        int row = i / 8;
        paste(read(faces.get(i)).apply(HEAD), photo, new Rect(i % 8 * 500, row * 600, 500, 600));
      }
      return save(grainy(photo));
    }
  }

  private Path portrait(Path face, int width, int height) throws IOException {
    try (PointerScope _ = new PointerScope()) {
      Mat photo = new Mat(height, width, CV_8UC3);
      for (int y = 0; y < height; y += TILE) {
        for (int x = 0; x < width; x += TILE) {
          paste(read(backdrops.next()), photo, new Rect(x, y, TILE, TILE));
        }
      }
      int side = height / 2;
      paste(read(face), photo, new Rect((width - side) / 2, side / 2, side, side));
      return save(grainy(photo));
    }
  }

  private static Mat read(Path file) {
    return imread(file.toString());
  }

  private static void paste(Mat part, Mat photo, Rect place) {
    resize(part, photo.apply(place), new Size(place.width(), place.height()));
  }

  private static Mat grainy(Mat photo) {
    Mat grain = new Mat(photo.rows(), photo.cols(), CV_8UC3);
    randu(grain, new Mat(new double[] {0}), new Mat(new double[] {16}));
    add(photo, grain, photo);
    return photo;
  }

  private Path save(Mat photo) throws IOException {
    Path file = Files.createTempFile(folder, "photo", ".jpg");
    imwrite(file.toString(), photo, new int[] {IMWRITE_JPEG_QUALITY, 92});
    return file;
  }
}
