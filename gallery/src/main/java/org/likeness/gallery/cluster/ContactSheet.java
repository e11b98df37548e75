package org.likeness.gallery.cluster;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.likeness.draw.Lettering;
import org.likeness.draw.Pictures;
import org.likeness.face.Box;
import org.likeness.image.Similarity;
import org.likeness.photo.Photo;

/** Draws groups of faces, each under its number, on as many pages as they need. */
final class ContactSheet {
  private static final int SIDE = 96;
  private static final int GAP = 4;
  private static final int MARGIN = 16;
  private static final int HEADING = 34;
  private static final int COLUMNS = 12;
  private static final int PAGE_HEIGHT = 3000;

  /** The most faces that are shown of a group, and of those left alone. */
  private static final int SHOWN = 5 * COLUMNS;

  /** A heading and the faces under it. */
  record Section(String title, List<GroupedFace> faces) {
    /** A section of at most {@link #SHOWN} faces, spread over all. */
    static Section of(String name, List<GroupedFace> all) {
      int shown = Math.min(SHOWN, all.size());
      return new Section(
          "%s: %s %s%s"
              .formatted(
                  name,
                  all.size(),
                  all.size() == 1 ? "face" : "faces",
                  shown < all.size() ? ", " + shown + " of them shown" : ""),
          IntStream.range(0, shown).mapToObj(i -> all.get(i * all.size() / shown)).toList());
    }

    int height() {
      return HEADING + Math.ceilDiv(faces.size(), COLUMNS) * (SIDE + GAP);
    }
  }

  private ContactSheet() {}

  static byte[] thumbnail(Photo photo, Box box) {
    double side = Math.min(1.3 * box.height(), Math.min(photo.width(), photo.height()));
    Similarity toPhoto =
        new Similarity(
            side / SIDE,
            0,
            Math.clamp(box.center().x() - side / 2, 0, photo.width() - side),
            Math.clamp(box.center().y() - side / 2, 0, photo.height() - side));
    return Pictures.jpeg(photo.crop(toPhoto, SIDE, SIDE).toImage(), 0.8f);
  }

  static List<List<Section>> pages(PhotoLibrary library) {
    List<Section> sections = new ArrayList<>();
    List<GroupedFace> alone = new ArrayList<>();
    for (List<GroupedFace> group : library.groups()) {
      if (group.size() > 1) {
        sections.add(Section.of("Group " + group.getFirst().group(), group));
      } else {
        alone.addAll(group);
      }
    }
    if (!alone.isEmpty()) {
      sections.add(Section.of("Left alone", alone));
    }
    List<List<Section>> pages = new ArrayList<>();
    int height = PAGE_HEIGHT;
    for (Section section : sections) {
      if (height + section.height() > PAGE_HEIGHT) {
        pages.add(new ArrayList<>());
        height = 0;
      }
      pages.getLast().add(section);
      height += section.height();
    }
    return pages;
  }

  static BufferedImage draw(List<Section> page) {
    BufferedImage image =
        new BufferedImage(
            2 * MARGIN + COLUMNS * (SIDE + GAP) - GAP,
            MARGIN + page.stream().mapToInt(Section::height).sum(),
            BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = image.createGraphics();
    pen.setColor(Color.WHITE);
    pen.fillRect(0, 0, image.getWidth(), image.getHeight());
    pen.setColor(Color.DARK_GRAY);
    int top = 0;
    for (Section section : page) {
      Lettering.draw(pen, section.title(), 16, MARGIN, top + HEADING - 2 * GAP);
      for (int i = 0; i < section.faces().size(); i++) {
        pen.drawImage(
            Photo.read(section.faces().get(i).thumbnail()).toImage(),
            MARGIN + i % COLUMNS * (SIDE + GAP),
            top + HEADING + i / COLUMNS * (SIDE + GAP),
            null);
      }
      top += section.height();
    }
    pen.dispose();
    return image;
  }
}
