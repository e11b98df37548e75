package org.likeness.benchmarks.whole;

import java.io.File;
import java.io.IOException;
import javax.imageio.ImageIO;

/** The yardstick for start-up: a Java program that only reads the photos it is given. */
public final class ReadPhotos {
  private ReadPhotos() {}

  /** Reads each file with ImageIO. */
  public static void main(String[] args) throws IOException {
    for (String file : args) {
      ImageIO.read(new File(file));
    }
  }
}
