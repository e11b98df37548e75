package org.likeness.training.detect;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.likeness.error.LikenessException;
import org.likeness.image.GrayImage;
import org.likeness.photo.Photo;
import org.likeness.work.Parallel;

/**
 * Everything that the detector learns from. Immutable.
 *
 * @param faces scenes with one face each
 * @param unseen the same, of people who only set the verifiers' thresholds
 * @param clutter scenes in which to look for false faces
 */
record TrainingScenes(List<Scene> faces, List<Scene> unseen, List<Scene> clutter) {
  /** One person in this many is unseen. */
  private static final int UNSEEN = 12;

  private static final int MOST_PHOTOS = 30;

  /** Makes {@code count} scenes of faces, and the other kinds in proportion. */
  static TrainingScenes of(
      List<MarkedPhoto> photos, List<Path> faceFree, int count, SplittableRandom random) {
    List<Studio.Portrait> seen = portraits(photos.stream().filter(p -> !isUnseen(p)).toList());
    List<Studio.Portrait> unseen = portraits(photos.stream().filter(p -> isUnseen(p)).toList());
    if (seen.isEmpty() || unseen.isEmpty() || faceFree.isEmpty()) {
      throw new LikenessException("A detector needs photos of many people, and face-free photos.");
    }
    Studio studio = new Studio(Parallel.map(faceFree, file -> Photo.read(file).gray()), random);
    return new TrainingScenes(
        Seeds.map(count, random, (i, own) -> studio.face(seen.get(i % seen.size()), own)),
        Seeds.map(count / 10, random, (i, own) -> studio.face(unseen.get(i % unseen.size()), own)),
        Seeds.map(
            count / 7,
            random,
            (i, own) ->
                i % 4 == 0 ? studio.person(Seeds.pick(seen, own), own) : studio.clutter(own)));
  }

  static boolean isUnseen(MarkedPhoto photo) {
    return Math.floorMod(photo.person().hashCode(), UNSEEN) == 0;
  }

  /** A few photos of each person. LFW has few turned heads, so those are listed more often. */
  private static List<Studio.Portrait> portraits(List<MarkedPhoto> photos) {
    Map<String, Integer> counts = new HashMap<>();
    List<MarkedPhoto> kept = new ArrayList<>();
    for (MarkedPhoto photo : photos) {
      if (counts.merge(photo.person(), 1, Integer::sum) <= MOST_PHOTOS) {
        kept.add(photo);
      }
    }
    List<GrayImage> images = Parallel.map(kept, photo -> Photo.read(photo.file()).gray());
    List<Studio.Portrait> portraits = new ArrayList<>();
    for (int i = 0; i < kept.size(); i++) {
      double turn = Math.abs(kept.get(i).turn());
      Studio.Portrait portrait = new Studio.Portrait(images.get(i), kept.get(i).landmarks());
      portraits.addAll(Collections.nCopies(turn > 0.3 ? 4 : turn > 0.2 ? 2 : 1, portrait));
    }
    return portraits;
  }
}
