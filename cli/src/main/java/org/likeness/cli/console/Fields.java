package org.likeness.cli.console;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.likeness.face.Box;
import org.likeness.image.Point;

/**
 * The named values of one result, in order. Immutable.
 *
 * <p>A value is null, a number, a boolean, a {@link Box}, a {@link Point}, {@link Landmarks},
 * further fields, a map or a collection of such; anything else is written as its text. In CSV a box
 * becomes the columns {@code x, y, width, height}, and nested fields and maps give their own.
 */
public final class Fields {
  private final Map<String, @Nullable Object> values;

  private Fields(Map<String, @Nullable Object> values) {
    this.values = values;
  }

  /** One field. */
  public static Fields of(String name, @Nullable Object value) {
    return new Fields(Map.of()).with(name, value);
  }

  /** These fields and one more. */
  public Fields with(String name, @Nullable Object value) {
    Map<String, @Nullable Object> more = new LinkedHashMap<>(values);
    more.put(name, value);
    return new Fields(more);
  }

  /** These fields and {@code note}, unless it is empty. */
  public Fields withNote(String note) {
    return note.isEmpty() ? this : with("note", note);
  }

  Map<String, @Nullable Object> values() {
    return values;
  }

  Map<String, @Nullable Object> flat() {
    Map<String, @Nullable Object> cells = new LinkedHashMap<>();
    values.forEach((name, value) -> flatten(name, value, cells));
    return cells;
  }

  private static void flatten(
      String name, @Nullable Object value, Map<String, @Nullable Object> cells) {
    switch (value) {
      case Fields fields -> cells.putAll(fields.flat());
      case Map<?, ?> map -> map.forEach((key, item) -> flatten(String.valueOf(key), item, cells));
      case Box box -> {
        cells.put("x", tenths(box.x()));
        cells.put("y", tenths(box.y()));
        cells.put("width", tenths(box.width()));
        cells.put("height", tenths(box.height()));
      }
      case Point point -> {
        cells.put(name + "_x", tenths(point.x()));
        cells.put(name + "_y", tenths(point.y()));
      }
      case Collection<?> items -> cells.put(name, JsonLine.of(items));
      case null, default -> cells.put(name, value);
    }
  }

  /** A position, to a tenth of a pixel. */
  static double tenths(double pixels) {
    return Math.round(10 * pixels) / 10.0;
  }
}
