package org.likeness.benchmarks.input;

import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The light that the name of one of Yale B's files gives. Thread-safe. */
public final class YaleLight {
  private static final Pattern NAME = Pattern.compile("A([+-]\\d+)E([+-]\\d+)");

  private YaleLight() {}

  /** The whole degrees between the light and the camera's axis; past 180 if it names no light. */
  public static long degrees(Path photo) {
    Matcher light = NAME.matcher(photo.getFileName().toString());
    if (!light.find()) {
      return Long.MAX_VALUE;
    }
    double azimuth = Math.toRadians(Integer.parseInt(light.group(1)));
    double elevation = Math.toRadians(Integer.parseInt(light.group(2)));
    return Math.round(Math.toDegrees(Math.acos(Math.cos(azimuth) * Math.cos(elevation))));
  }
}
