package org.likeness.evaluation.plot;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.likeness.draw.Pictures;
import org.likeness.image.GrayImage;
import org.likeness.image.Plane;
import org.likeness.photo.Photo;

/** Labelled rows of small grey pictures. Not thread-safe. */
public final class Sheet {
  private static final int LABELS = 84;
  private static final int GAP = 6;

  private final StringBuilder elements = new StringBuilder();
  private int width;
  private int height = GAP;

  /** Adds a row of pictures, each stretched from black to white and drawn this many pixels high. */
  public void row(String label, List<Plane> pictures, int size) {
    elements.append(Xml.format("<text x='4' y='%d'>%s</text>", height + size / 2 + 4, label));
    int left = LABELS;
    for (Plane picture : pictures) {
      int across = size * picture.width() / picture.height();
      elements.append(
          Xml.format(
              "<image x='%d' y='%d' width='%d' height='%d' style='image-rendering:pixelated'"
                  + " href='%s'/>",
              left, height, across, size, Xml.dataUri("image/png", png(picture))));
      left += across + GAP;
    }
    width = Math.max(width, left);
    height += size + GAP;
  }

  /** The sheet as a figure, unless it has no row. */
  public Optional<Figure> figure(String name, String caption) {
    return elements.isEmpty()
        ? Optional.empty()
        : Optional.of(new Figure(name, caption, Xml.svg(width, height, elements)));
  }

  private static byte[] png(Plane picture) {
    float[] values = picture.values();
    var range = IntStream.range(0, values.length).mapToDouble(i -> values[i]).summaryStatistics();
    double gain = 255 / Math.max(range.getMax() - range.getMin(), 1e-12);
    byte[] grey = new byte[values.length];
    for (int i = 0; i < grey.length; i++) {
      grey[i] = (byte) Math.round((values[i] - range.getMin()) * gain);
    }
    return Pictures.png(Photo.of(new GrayImage(picture.width(), picture.height(), grey)).toImage());
  }
}
