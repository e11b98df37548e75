package org.likeness.training.detect;

import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.likeness.detect.CascadeDetector;
import org.likeness.detect.WindowCascade;
import org.likeness.work.Progress;

/**
 * Learns the built-in detector from LFW View 1's training people and from face-free photos. It is
 * seeded, and needs a heap of 4 GB. Thread-safe.
 */
public final class DetectorTraining {
  private static final long SEED = 4;
  private static final int SCENES = 70_000;

  private DetectorTraining() {}

  /** Trains on the photos of the {@link DetectorData} in a folder. */
  public static CascadeDetector train(Path data, Progress progress) {
    DetectorData photos = new DetectorData(data);
    return train(photos.trainingFaces(), photos.trainingClutter(), SCENES, progress);
  }

  static CascadeDetector train(
      List<MarkedPhoto> photos, List<Path> faceFree, int count, Progress progress) {
    SplittableRandom random = new SplittableRandom(SEED);
    Runnable done = progress.start("Making scenes", 1);
    TrainingScenes scenes = TrainingScenes.of(photos, faceFree, count, random);
    done.run();
    WindowCascade windows =
        new WindowTraining(scenes.faces(), scenes.clutter(), random).train(progress);
    return new CascadeDetector(windows, new ShapeTraining(scenes, windows, random).train(progress));
  }
}
