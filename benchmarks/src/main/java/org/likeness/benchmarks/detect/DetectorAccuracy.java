package org.likeness.benchmarks.detect;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import org.likeness.benchmarks.input.Checkout;
import org.likeness.face.FaceDetector;

/** Prints how well the model's detector finds faces that it never saw. */
public final class DetectorAccuracy {
  private DetectorAccuracy() {}

  /** Measures on every set. */
  public static void main(String[] args) {
    FaceDetector detector = Objects.requireNonNull(Checkout.model().parts().detector());
    Path data = Checkout.DATA;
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
    GroupResult one = GroupResult.measure(detector, data, GroupPhoto.Plan.ONE_MEGAPIXEL, 100);
    line("1 MP scenes, 32 to 64 pixels", one.small());
    line("  over 64 pixels", one.large());
    line("  false faces a scene", one.falseFaces());
    GroupResult twelve = GroupResult.measure(detector, data, GroupPhoto.Plan.TWELVE_MEGAPIXELS, 20);
    line("12 MP scenes, over 120 pixels", twelve.large());
    line("  false faces a scene", twelve.falseFaces());
  }

  private static void line(String name, Object value) {
    System.out.printf(Locale.ROOT, "%-34s %s%n", name, value);
  }
}
