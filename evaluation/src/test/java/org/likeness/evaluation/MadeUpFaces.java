package org.likeness.evaluation;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.likeness.evaluation.dataset.DataSource;
import org.likeness.evaluation.protocol.Protocol;
import org.likeness.evaluation.result.Evaluation;
import org.likeness.evaluation.run.Candidate;
import org.likeness.evaluation.run.Runner;
import org.likeness.face.FaceSearch;
import org.likeness.photo.PersonPhoto;
import org.likeness.training.recipe.Recipe;
import org.likeness.work.Progress;

/** Tiny images in which each person is a texture and each photo adds its own noise. */
public final class MadeUpFaces {
  /** Quick, and enough to tell these people apart. */
  public static final Recipe RECIPE = Recipe.named("lbp").with("size=24x24", "patches=3x3");

  public static final Candidate CANDIDATE = new Candidate.Untrained("tiny", RECIPE);

  private MadeUpFaces() {}

  /** Writes a PGM file, whatever its name. */
  public static PersonPhoto write(String person, Path file) {
    SplittableRandom texture = new SplittableRandom(person.hashCode());
    SplittableRandom noise = new SplittableRandom((person + file.getFileName()).hashCode());
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    bytes.writeBytes("P5 24 24 255\n".getBytes(StandardCharsets.US_ASCII));
    for (int i = 0; i < 24 * 24; i++) {
      bytes.write(texture.nextInt(250) + noise.nextInt(3));
    }
    try {
      Files.createDirectories(file.getParent());
      return new PersonPhoto(person, Files.write(file, bytes.toByteArray()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Three photos of each person, in a folder of their name. */
  public static List<PersonPhoto> people(Path root, String... names) {
    return Stream.of(names)
        .flatMap(n -> Stream.of(1, 2, 3).map(i -> write(n, root.resolve(n).resolve(i + ".pgm"))))
        .toList();
  }

  /** A source of cropped faces. */
  public static DataSource cropped(Path data, int folds, long seed) {
    return new DataSource(data, null, null, null, FaceSearch.CROPPED, folds, seed, 1);
  }

  /** Runs {@link #RECIPE}. */
  public static Evaluation run(Protocol protocol) {
    return new Runner(protocol, List.of(CANDIDATE), Progress.SILENT).run(null);
  }
}
