package org.likeness.training.detect;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.likeness.error.LikenessException;
import org.likeness.face.Landmarks;
import org.likeness.image.Point;
import org.likeness.photo.PhotoFiles;

/**
 * The photos that the detector learns from, and those that are kept from it. Thread-safe.
 *
 * @param folder holds {@code lfw/}, with its lists and {@code landmarks.tsv}, and {@code
 *     face-free/}
 */
public record DetectorData(Path folder) {
  /** Every fifth face-free photo, by name, is held out. */
  private static final int HELD_OUT = 5;

  /** The photos of LFW View 1's training people. */
  public List<MarkedPhoto> trainingFaces() {
    return faces("peopleDevTrain.txt");
  }

  /** The photos of LFW View 1's test people. */
  public List<MarkedPhoto> testFaces() {
    return faces("peopleDevTest.txt");
  }

  /** The face-free photos that training may see. */
  public List<Path> trainingClutter() {
    return clutter(false);
  }

  /** The face-free photos that are kept for measuring. */
  public List<Path> testClutter() {
    return clutter(true);
  }

  private List<MarkedPhoto> faces(String list) {
    Set<String> people = new HashSet<>();
    rows(list).forEach(row -> people.add(row[0]));
    List<MarkedPhoto> photos = new ArrayList<>();
    for (String[] row : rows("landmarks.tsv")) {
      String person = row[0].replaceFirst("/.*", "");
      if (people.contains(person)) {
        photos.add(new MarkedPhoto(person, folder.resolve("lfw").resolve(row[0]), landmarks(row)));
      }
    }
    if (photos.isEmpty()) {
      throw new LikenessException("landmarks.tsv has no photo of the people in " + list + ".");
    }
    return photos;
  }

  private static Landmarks landmarks(String[] row) {
    List<Point> points = new ArrayList<>();
    try {
      for (int i = 1; i < 11; i += 2) {
        // The file numbers pixels, and a pixel's centre lies half a pixel further.
        points.add(
            new Point(Double.parseDouble(row[i]) + 0.5, Double.parseDouble(row[i + 1]) + 0.5));
      }
    } catch (NumberFormatException | ArrayIndexOutOfBoundsException e) {
      throw new LikenessException("landmarks.tsv needs ten numbers after " + row[0] + ".", e);
    }
    return Landmarks.of(points);
  }

  private List<String[]> rows(String name) {
    Path file = folder.resolve("lfw").resolve(name);
    try {
      return Files.readString(file)
          .lines()
          .filter(line -> !line.isBlank())
          .map(line -> line.replaceAll("[\ufeff\"]", "").strip().split("[\\s,;]+", -1))
          .toList();
    } catch (IOException e) {
      throw new LikenessException("Cannot read " + file + " as UTF-8 text.", e);
    }
  }

  private List<Path> clutter(boolean heldOut) {
    List<Path> all = PhotoFiles.find(List.of(folder.resolve("face-free"))).photos();
    return IntStream.range(0, all.size())
        .filter(i -> (i % HELD_OUT == 0) == heldOut)
        .mapToObj(all::get)
        .toList();
  }
}
