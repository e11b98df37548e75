package org.likeness.training.detect;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.likeness.detect.CascadeDetector;
import org.likeness.detect.GradientGrid;
import org.likeness.detect.ShapeFeatures;
import org.likeness.face.Landmarks;
import org.likeness.photo.Photo;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;
import org.likeness.testing.Prerequisites;
import org.likeness.work.Parallel;
import org.likeness.work.Progress;

class DetectorTrainingTest {
  private DetectorData data;

  @BeforeEach
  void findData() {
    Prerequisites.shared("data/face-free");
    data = new DetectorData(Prerequisites.shared("data/lfw").getParent());
  }

  @Test
  void scenesAndTreesRepeatOnAnyNumberOfThreads() {
    assertThat(Parallel.withThreads(3, this::oneTree))
        .isEqualTo(Parallel.withThreads(1, this::oneTree));
  }

  private int[] oneTree() {
    SplittableRandom random = new SplittableRandom(1);
    TrainingScenes scenes =
        TrainingScenes.of(
            data.trainingFaces().subList(0, 100),
            data.trainingClutter().subList(0, 9),
            140,
            random);
    Booster booster = new Booster(new SplitSearch.Layout(9, List.of(1)), 3, false, 99, 20, 1);
    return booster.grow(examples(scenes.faces()), examples(scenes.clutter()), random).nodes();
  }

  private static List<Example> examples(List<Scene> scenes) {
    ShapeFeatures features = new ShapeFeatures(new GradientGrid(2, 9), null);
    return scenes.stream()
        .map(scene -> new Example(features.describe(scene.image(), Landmarks.MEAN), 0))
        .toList();
  }

  @Test
  void aSmallRunFindsNewFacesAfterBeingStored() {
    List<MarkedPhoto> photos = data.trainingFaces().subList(0, 700);
    List<Path> faceFree = data.trainingClutter().subList(0, 100);

    ByteBuffer bytes = bytes(DetectorTraining.train(photos, faceFree, 800, Progress.SILENT));
    CascadeDetector detector = CascadeDetector.read(new ModelInput(bytes));

    assertThat(bytes(detector)).isEqualTo(bytes);
    assertThat(data.testFaces().subList(0, 100))
        .filteredOn(
            photo ->
                detector.detect(Photo.read(photo.file()), 0).stream()
                    .anyMatch(face -> face.landmarks().error(photo.landmarks()) < 0.15))
        .hasSizeGreaterThan(60);
  }

  private static ByteBuffer bytes(CascadeDetector detector) {
    ModelOutput out = new ModelOutput();
    detector.write(out);
    return out.written();
  }
}
