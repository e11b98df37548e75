package org.likeness.cli;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.likeness.draw.Pictures;
import org.likeness.image.GrayImage;
import org.likeness.photo.Photo;

/** Folders of made-up "faces", one random texture a person, and a small model trained on them. */
public final class MadeUpPeople {
  private static final int SIDE = 48;

  private MadeUpPeople() {}

  /** Writes {@code p1/1.png} and so on, for the people numbered {@code first} to {@code last}. */
  public static Path write(Path folder, int first, int last, int photos) throws IOException {
    for (int person = first; person <= last; person++) {
      Path own = Files.createDirectories(folder.resolve("p" + person));
      for (int photo = 1; photo <= photos; photo++) {
        Pictures.save(face(person, photo), own.resolve(photo + ".png"));
      }
    }
    return folder;
  }

  /** Calls {@code train} with a recipe that takes a fraction of a second. */
  public static Run train(Path folder, Path model, Object... more) {
    Stream<Object> start =
        Stream.of(
            "train", folder, "--cropped", "--out", model, "--recipe", "lbp", "--set", "size=48x48");
    return Run.likeness(Stream.concat(start, Stream.of(more)).toArray());
  }

  private static BufferedImage face(int person, int photo) {
    SplittableRandom texture = new SplittableRandom(person);
    SplittableRandom noise = new SplittableRandom(1000L * person + photo);
    byte[] pixels = new byte[SIDE * SIDE];
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = (byte) (texture.nextInt(230) + noise.nextInt(12));
    }
    return Photo.of(new GrayImage(SIDE, SIDE, pixels)).toImage();
  }
}
