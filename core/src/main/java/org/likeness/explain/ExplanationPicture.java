package org.likeness.explain;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.likeness.draw.Lettering;
import org.likeness.image.Grid;
import org.likeness.photo.RgbImage;
import org.likeness.template.Comparison;

/** Draws an explanation. Blue and orange stay apart for colour-blind readers too. */
final class ExplanationPicture {
  private static final Color FOR = new Color(0x1f78e0);
  private static final Color AGAINST = new Color(0xf07800);
  private static final Color INK = new Color(0x20242a);
  private static final Color TRACK = new Color(0xe8eaee);
  private static final int GAP = 20;
  private static final int FACE_WIDTH = 336;
  private static final int FACE_HEIGHT = 384;
  private static final int FACE_TOP = 72;
  private static final int LINE = 22;

  private ExplanationPicture() {}

  static BufferedImage draw(Explanation explanation) {
    int legend = FACE_TOP + FACE_HEIGHT + 28;
    int bars = Math.ceilDiv(explanation.descriptors().size(), 2);
    BufferedImage picture =
        new BufferedImage(
            2 * FACE_WIDTH + 3 * GAP,
            legend + GAP + (bars == 0 ? 0 : (bars + 1) * LINE + 10),
            BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = picture.createGraphics();
    pen.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    fill(pen, Color.WHITE, 0, 0, picture.getWidth(), picture.getHeight());
    heading(pen, explanation.comparison());
    BufferedImage tint = tint(explanation.regions());
    for (int side = 0; side < 2; side++) {
      int left = GAP + side * (FACE_WIDTH + GAP);
      pen.drawImage(
          RgbImage.of((side == 0 ? explanation.a() : explanation.b()).gray()).toImage(),
          left,
          FACE_TOP,
          FACE_WIDTH,
          FACE_HEIGHT,
          null);
      pen.drawImage(tint, left, FACE_TOP, FACE_WIDTH, FACE_HEIGHT, null);
      fill(pen, side == 0 ? FOR : AGAINST, left, legend - 12, 14, 14);
      text(
          pen,
          side == 0 ? "Regions that spoke for a match" : "Regions that spoke against",
          14,
          left + 22,
          legend);
    }
    if (bars > 0) {
      text(pen, "Each descriptor's own cosine", 14, GAP, legend + LINE + 10);
    }
    int index = 0;
    for (Map.Entry<String, Double> descriptor : explanation.descriptors().entrySet()) {
      bar(
          pen,
          descriptor.getKey(),
          descriptor.getValue(),
          GAP + index / bars * (FACE_WIDTH + GAP),
          legend + 10 + (2 + index % bars) * LINE);
      index++;
    }
    pen.dispose();
    return picture;
  }

  private static void heading(Graphics2D pen, Comparison comparison) {
    text(
        pen,
        switch (comparison.verdict()) {
          case SAME -> "Same person";
          case UNSURE -> "Unsure";
          case DIFFERENT -> "Different people";
        },
        22,
        GAP,
        34);
    text(
        pen,
        String.format(Locale.ROOT, "Score %.3f: %s.", comparison.score(), comparison.odds()),
        14,
        GAP,
        56);
  }

  /** One pixel a region; drawing it large smooths it. */
  private static BufferedImage tint(List<Double> falls) {
    double largest = Math.max(1e-9, falls.stream().mapToDouble(Math::abs).max().orElseThrow());
    Grid grid = Explanation.GRID;
    BufferedImage tint =
        new BufferedImage(grid.columns(), grid.rows(), BufferedImage.TYPE_INT_ARGB_PRE);
    for (int i = 0; i < grid.size(); i++) {
      int alpha = (int) (160 * Math.abs(falls.get(i)) / largest);
      tint.setRGB(
          i % grid.columns(),
          i / grid.columns(),
          alpha << 24 | ((falls.get(i) > 0 ? FOR : AGAINST).getRGB() & 0xffffff));
    }
    return tint;
  }

  private static void bar(Graphics2D pen, String name, double cosine, int left, int baseline) {
    int zero = left + 205;
    int length = (int) Math.round(85 * cosine);
    text(pen, name, 13, left, baseline);
    fill(pen, TRACK, zero - 85, baseline - 11, 170, 12);
    fill(
        pen,
        cosine > 0 ? FOR : AGAINST,
        zero + Math.min(0, length),
        baseline - 11,
        Math.abs(length),
        12);
    text(pen, String.format(Locale.ROOT, "%.2f", cosine), 13, zero + 94, baseline);
  }

  private static void fill(Graphics2D pen, Color colour, int x, int y, int width, int height) {
    pen.setColor(colour);
    pen.fillRect(x, y, width, height);
  }

  private static void text(Graphics2D pen, String text, float size, int x, int y) {
    pen.setColor(INK);
    Lettering.draw(pen, text, size, x, y);
  }
}
