package org.likeness.training.detect;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.likeness.detect.CascadeDetector;
import org.likeness.detect.ShapeStage;
import org.likeness.detect.WindowCascade;
import org.likeness.face.Landmarks;
import org.likeness.image.GrayImage;
import org.likeness.photo.Photo;
import org.likeness.work.Parallel;
import org.likeness.work.Progress;

/**
 * Learns the built-in detector from LFW View 1's training people and from face-free photos. It is
 * seeded, and takes about 4 GB of heap. Thread-safe.
 */
public final class DetectorTraining {
  private static final long SEED = 4;
  private static final int FACE_SCENES = 70_000;
  private static final int CLUTTER_SCENES = 10_000;

  /** One person in this many sets the verifiers' thresholds, and teaches nothing else. */
  private static final int UNSEEN = 12;

  private DetectorTraining() {}

  /** Trains on the photos of {@link DetectorData} in a folder. */
  public static CascadeDetector train(Path data, Progress progress) {
    DetectorData photos = new DetectorData(data);
    SplittableRandom random = new SplittableRandom(SEED);
    Scenes scenes =
        scenes(
            photos.trainingFaces(),
            photos.trainingClutter(),
            FACE_SCENES,
            CLUTTER_SCENES,
            random,
            progress);
    WindowCascade windows =
        new WindowTraining(scenes.faces(), scenes.clutter(), random).train(progress);
    return new CascadeDetector(windows, stages(scenes, windows, random, progress));
  }

  record Scenes(List<Scene> faces, List<Scene> unseen, List<Scene> clutter) {}

  static List<ShapeStage> stages(
      Scenes scenes, WindowCascade windows, SplittableRandom random, Progress progress) {
    List<Trial> clutter =
        Seeds.map(
                scenes.clutter().size(),
                random,
                (i, own) -> falseCandidates(windows, scenes.clutter().get(i), own))
            .stream()
            .flatMap(List::stream)
            .toList();
    return new ShapeTraining(scenes.faces(), scenes.unseen(), clutter, random).train(progress);
  }

  private static List<Trial> falseCandidates(
      WindowCascade windows, Scene scene, SplittableRandom random) {
    return windows.candidates(scene.image(), WindowTraining.smallest(random)).stream()
        .filter(scene::isClutter)
        .map(place -> Trial.at(scene, place))
        .toList();
  }

  static Scenes scenes(
      List<MarkedPhoto> marked,
      List<Path> faceFree,
      int faces,
      int clutter,
      SplittableRandom random,
      Progress progress) {
    Runnable done = progress.start("Reading photos", 2);
    List<GrayImage> backdrops = Parallel.map(faceFree, file -> Photo.read(file).gray());
    Map<Boolean, List<MarkedPhoto>> parts =
        marked.stream().collect(Collectors.partitioningBy(DetectorTraining::isUnseen));
    List<Studio.Portrait> seen = portraits(parts.getOrDefault(false, List.of()));
    List<Studio.Portrait> unseen = portraits(parts.getOrDefault(true, List.of()));
    done.run();
    Studio studio = new Studio(backdrops, random);
    Scenes scenes =
        new Scenes(
            Seeds.map(faces, random, (i, own) -> studio.face(seen.get(i % seen.size()), own)),
            Seeds.map(
                faces / 10, random, (i, own) -> studio.face(unseen.get(i % unseen.size()), own)),
            Seeds.map(
                clutter,
                random,
                (i, own) ->
                    i % 3 == 0
                        ? studio.person(Seeds.pick(seen, own), own)
                        : studio.clutter(Seeds.pick(backdrops, own), own)));
    done.run();
    return scenes;
  }

  static boolean isUnseen(MarkedPhoto photo) {
    return Math.floorMod(photo.person().hashCode(), UNSEEN) == 0;
  }

  /** At most 30 photos of a person. LFW has few turned heads, so those are listed more often. */
  private static List<Studio.Portrait> portraits(List<MarkedPhoto> photos) {
    Map<String, Integer> counts = new HashMap<>();
    List<MarkedPhoto> kept =
        photos.stream()
            .filter(photo -> counts.merge(photo.person(), 1, Integer::sum) <= 30)
            .toList();
    List<Studio.Portrait> portraits = new ArrayList<>();
    for (Studio.Portrait portrait :
        Parallel.map(
            kept,
            photo -> new Studio.Portrait(Photo.read(photo.file()).gray(), photo.landmarks()))) {
      Landmarks face = portrait.landmarks();
      double turn = Math.abs(face.pose().inverse().apply(face.nose()).x());
      portraits.addAll(Collections.nCopies(turn > 0.3 ? 4 : turn > 0.2 ? 2 : 1, portrait));
    }
    return portraits;
  }
}
