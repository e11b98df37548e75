package org.likeness.benchmarks.detect;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import org.likeness.FaceModel;
import org.likeness.face.FaceDetector;

/**
 * Prints how well the embedded model's detector finds faces that it never saw. Argument: the data
 * folder.
 */
public final class DetectorAccuracy {
  private DetectorAccuracy() {}

  /** Measures on every set. */
  public static void main(String[] args) {
    print(embedded(), Path.of(args[0]));
  }

  static FaceDetector embedded() {
    return Objects.requireNonNull(FaceModel.embedded().finder().detector());
  }

  static void print(FaceDetector detector, Path data) {
    PhotoSets sets = new PhotoSets(detector, data, 1);
    PhotoSets.Labelled lfw = sets.lfw();
    line("LFW test people, found", lfw.found());
    line("  with the head turned far", lfw.turned());
    line("  landmark error", String.format(Locale.ROOT, "%.2f%%", 100 * lfw.error()));
    line("  refused as low quality", lfw.refused());
    line("ORL, found", sets.found(sets.orl()));
    line("  refused as low quality", sets.refused(sets.orl()));
    line("Yale B within 50 degrees, found", sets.found(sets.yale(50)));
    line("  refused as low quality", sets.refused(sets.yale(50)));
    line("False faces a face-free photo", String.format(Locale.ROOT, "%.3f", sets.falseFaces()));
    CrowdResult one = CrowdResult.measure(detector, data, Crowd.Plan.ONE_MEGAPIXEL, 100);
    line("1 MP scenes, 32 to 64 pixels", one.small());
    line("  over 64 pixels", one.large());
    line("  false faces a scene", one.falseFaces());
    CrowdResult twelve = CrowdResult.measure(detector, data, Crowd.Plan.TWELVE_MEGAPIXELS, 20);
    line("12 MP scenes, over 120 pixels", twelve.large());
    line("  false faces a scene", twelve.falseFaces());
  }

  private static void line(String name, Object value) {
    System.out.printf(Locale.ROOT, "%-34s %s%n", name, value);
  }
}
