package org.likeness.evaluation.protocol;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.likeness.error.LikenessException;
import org.likeness.face.Landmarks;
import org.likeness.image.Point;
import org.likeness.image.Similarity;

/**
 * Where the face is in each photo. A line holds a photo's name or the end of its path, and then x
 * and y of each point. Five points are the image-left eye, image-right eye, nose and mouth corners.
 * Of two or four, the first two are the eyes, and they alone align the face. Immutable.
 */
public record LandmarkFile(Path file, Map<String, Landmarks> faces) {
  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+([.,]\\d*)?([eE][-+]?\\d+)?");
  private static final Pattern EXTENSION = Pattern.compile("\\.[a-z]\\w{1,3}$");

  /** Copies the map. */
  public LandmarkFile {
    faces = Map.copyOf(faces);
  }

  /** Reads a file. Lines without points, such as a header, are passed over. */
  public static LandmarkFile read(Path file) {
    Map<String, Landmarks> faces = new HashMap<>();
    List<String> lines = TextLines.read(file);
    for (int n = 0; n < lines.size(); n++) {
      List<String> cells = cells(lines.get(n));
      int first = cells.size();
      while (first > 1 && NUMBER.matcher(cells.get(first - 1)).matches()) {
        first--;
      }
      String where = file + ", line " + (n + 1) + ": ";
      String name = String.join(" ", cells.subList(0, first));
      if (cells.size() - first > 1) {
        Landmarks face = landmarks(name, cells.subList(first, cells.size()), where);
        Landmarks earlier = faces.put(key(name), face);
        if (earlier != null && !earlier.equals(face)) {
          throw new LikenessException(where + "this photo already has other points.");
        }
      } else if (cells.stream().filter(NUMBER.asMatchPredicate()).count() > 2) {
        throw new LikenessException(
            where
                + "\""
                + cells.get(first - 1)
                + "\" is no number. The name comes first, and only points follow it.");
      }
    }
    if (faces.isEmpty()) {
      throw new LikenessException(
          file + " has no line with a photo's name and its points. It must be UTF-8 text.");
    }
    return new LandmarkFile(file, faces);
  }

  // Where another separator is in use, a comma is a decimal comma.
  private static List<String> cells(String line) {
    List<String> cells = split(line, "[\\s;|\"]+");
    return cells.size() >= 5 && !line.contains(", ") && !line.contains("\",")
        ? cells
        : split(line, "[\\s,\"]+");
  }

  private static List<String> split(String line, String separator) {
    return Stream.of(line.split(separator, -1)).filter(cell -> !cell.isEmpty()).toList();
  }

  private static Landmarks landmarks(String name, List<String> cells, String where) {
    if (cells.size() != 4 && cells.size() != 8 && cells.size() != 10) {
      throw new LikenessException(
          "%sthere are %d numbers after the name \"%s\", not 4, 8 or 10."
              .formatted(where, cells.size(), name));
    }
    double[] xy =
        cells.stream().mapToDouble(c -> Double.parseDouble(c.replace(',', '.'))).toArray();
    List<Point> points =
        IntStream.range(0, xy.length / 2)
            .mapToObj(i -> new Point(xy[2 * i], xy[2 * i + 1]))
            .toList();
    if (points.get(0).x() >= points.get(1).x()
        || Arrays.stream(xy).anyMatch(position -> Math.abs(position) > 100_000)) {
      throw new LikenessException(
          where + "these are no eyes in pixels. The one on the image's left comes first.");
    }
    return points.size() == 5
        ? Landmarks.of(points)
        : Landmarks.MEAN.moved(
            Similarity.fit(Landmarks.MEAN.points().subList(0, 2), points.subList(0, 2)));
  }

  /** The landmarks of the line that names the most of this photo's path. */
  public Optional<Landmarks> find(Path photo) {
    return IntStream.range(0, photo.getNameCount())
        .mapToObj(from -> faces.get(key(photo.subpath(from, photo.getNameCount()).toString())))
        .filter(Objects::nonNull)
        .findFirst();
  }

  private static String key(String path) {
    String plain = path.toLowerCase(Locale.ROOT).replace('\\', '/').replaceFirst("^\\.?/", "");
    return EXTENSION.matcher(plain).replaceFirst("");
  }
}
