package org.likeness.evaluation.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.FaceModel;
import org.likeness.error.LikenessException;
import org.likeness.evaluation.protocol.Fold;
import org.likeness.evaluation.protocol.Framing;
import org.likeness.evaluation.trial.Subject;
import org.likeness.evaluation.trial.Trials;
import org.likeness.face.FaceDetector;
import org.likeness.store.AtomicFile;
import org.likeness.store.Fingerprint;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;
import org.likeness.training.Fitter;
import org.likeness.training.recipe.Parameter;
import org.likeness.training.recipe.Recipe;

/**
 * Finished folds on disk. A file is named by a fingerprint of all that its scores depend on: the
 * photos, their roles and framing, the candidate, and the code. So a stale one is never read, and a
 * damaged one is worked out again.
 */
final class Checkpoints {
  private final Path folder;
  private final long code;

  Checkpoints(Path folder) {
    this.folder = AtomicFile.createFolder(folder);
    AtomicFile.removeLeftovers(folder);
    try {
      ModelOutput classes = new ModelOutput();
      for (Class<?> type : List.of(FaceModel.class, Fitter.class, Checkpoints.class)) {
        Path source = Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
        describeFiles(source, classes);
      }
      code = Fingerprint.of(classes.written());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  private static void describeFiles(Path root, ModelOutput out) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        out.wide(Fingerprint.of(ByteBuffer.wrap(Files.readAllBytes(file))));
      }
    }
  }

  /** The fingerprint of a fold's data. */
  static long describe(Fold fold, Framing framing, PhotoPrints prints, boolean trains) {
    ModelOutput out = new ModelOutput();
    BiConsumer<Subject, ModelOutput> subject =
        (who, to) -> {
          to.text(who.person());
          for (Path photo : who.photos()) {
            to.wide(prints.of(photo));
            to.text(
                framing instanceof Framing.Marked(var marks) ? marks.find(photo).toString() : "");
          }
        };
    out.text(framing instanceof Framing.Marked ? "" : framing.toString());
    out.list(trains ? fold.training().stream().map(Subject::of).toList() : List.of(), subject);
    for (Trials trials : fold.scored()) {
      out.list(trials.references(), subject);
      out.list(trials.probes(), subject);
      out.integers(trials.reference());
      out.integers(trials.probe());
    }
    return Fingerprint.of(out.written());
  }

  /** The file of one candidate on the data of this fingerprint. */
  Path file(long data, Candidate candidate, @Nullable FaceDetector detector) {
    ModelOutput out = new ModelOutput();
    out.wide(code);
    out.wide(data);
    out.optional(detector, FaceDetector::write);
    switch (candidate) {
      case Candidate.Ready ready -> out.wide(ready.model().id());
      case Candidate.Untrained(var _, Recipe recipe) -> {
        out.text(recipe.settings().toString());
        String filters = recipe.text(Parameter.BSIF_FILTERS);
        try {
          if (!filters.isEmpty()) {
            describeFiles(Path.of(filters), out);
          }
        } catch (IOException e) {
          throw LikenessException.cannot("read", Path.of(filters), e);
        }
      }
    }
    return folder.resolve(HexFormat.of().toHexDigits(Fingerprint.of(out.written())) + ".fold");
  }

  static Optional<FoldScores> read(Path file) {
    try {
      ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file));
      return bytes.remaining() > Long.BYTES && bytes.getLong() == Fingerprint.of(bytes.slice())
          ? Optional.of(FoldScores.read(new ModelInput(bytes.slice())))
          : Optional.empty();
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  static void write(Path file, FoldScores scores) {
    ModelOutput out = new ModelOutput();
    scores.write(out);
    ByteBuffer body = out.written();
    ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES + body.remaining());
    AtomicFile.write(file, bytes.putLong(Fingerprint.of(body.slice())).put(body).array());
  }
}
