package org.likeness.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.FaceModel;
import org.likeness.template.Comparison;
import org.likeness.template.Template;
import org.likeness.work.Progress;

/** A JVM without the vector module decides as this one does. */
class ScalarFallbackTest {
  /** Prints the verdict and score of each pair of some made-up faces, under each model. */
  public static void main(String[] models) {
    Arrays.stream(models)
        .flatMap(model -> decisions(Path.of(model)).stream())
        .forEach(comparison -> System.out.println(comparison.verdict() + " " + comparison.score()));
  }

  private static List<Comparison> decisions(Path file) {
    FaceModel model = FaceModel.read(file);
    List<Template> templates =
        model.encodeAll(MadeUpFaces.of(4, 3, 9).stream().map(LabelledFace::image).toList());
    return templates.stream()
        .flatMap(a -> templates.stream().map(b -> model.compare(a, b, 0.01)))
        .toList();
  }

  @Test
  void sameDecisionsAndOneHint(@TempDir Path folder) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                getClass().getName()));
    List<Comparison> expected = new ArrayList<>();
    for (String name : List.of("cdlfd", "multiscale")) {
      Path file = folder.resolve(name);
      Trainer.train(MadeUpFaces.small(name), MadeUpFaces.of(16, 4, 1), null, Progress.SILENT)
          .model()
          .write(file);
      command.add(file.toString());
      expected.addAll(decisions(file));
    }
    Process java =
        new ProcessBuilder(command).redirectError(folder.resolve("log").toFile()).start();
    List<String[]> actual = java.inputReader().lines().map(line -> line.split(" ", -1)).toList();
    assertThat(java.waitFor()).isZero();
    assertThat(Files.readString(folder.resolve("log")))
        .containsOnlyOnce("--add-modules jdk.incubator.vector");
    assertThat(actual).hasSameSizeAs(expected);
    for (int i = 0; i < expected.size(); i++) {
      assertThat(actual.get(i)[0]).isEqualTo(expected.get(i).verdict().name());
      assertThat(Double.parseDouble(actual.get(i)[1]))
          .isCloseTo(expected.get(i).score(), within(0.01));
    }
  }
}
