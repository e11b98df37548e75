package org.likeness.benchmarks.model;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.likeness.face.FaceImage;
import org.likeness.photo.PeopleFolder;
import org.likeness.photo.PersonPhoto;
import org.likeness.photo.Photo;
import org.likeness.training.LabelledFace;
import org.likeness.training.Trainer;
import org.likeness.training.TrainingResult;
import org.likeness.training.recipe.Recipe;
import org.likeness.work.Parallel;
import org.likeness.work.Progress;

/**
 * The time and peak memory of {@code train}, on Linux, for a recipe and a number of LFW-a's faces.
 */
public final class TrainingCost {
  private TrainingCost() {}

  /** Takes the recipe and the number of faces. */
  public static void main(String[] arguments) throws IOException {
    long start = System.nanoTime();
    Path data = Path.of(System.getProperty("likeness.root")).resolveSibling("shared/data/lfw-a");
    List<PersonPhoto> photos =
        PeopleFolder.read(data).photos().subList(0, Integer.parseInt(arguments[1]));
    List<LabelledFace> faces =
        Parallel.map(
            photos,
            photo ->
                new LabelledFace(
                    photo.person(),
                    FaceImage.cropped(
                        Photo.of(Photo.read(photo.photo()).gray().window(80, 60, 90, 130, 1)))));
    TrainingResult result = Trainer.train(Recipe.named(arguments[0]), faces, null, Progress.SILENT);
    String peak =
        Files.readAllLines(Path.of("/proc/self/status")).stream()
            .filter(line -> line.startsWith("VmHWM"))
            .findFirst()
            .orElseThrow();
    System.out.printf(
        Locale.ROOT,
        "%s on %d faces: %.0f s, %.1f GB resident at most, %.1f%% held-out accuracy%n",
        arguments[0],
        faces.size(),
        (System.nanoTime() - start) / 1e9,
        Long.parseLong(peak.replaceAll("\\D", "")) * 1024 / 1e9,
        100 * result.accuracy());
  }
}
