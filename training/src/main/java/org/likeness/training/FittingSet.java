package org.likeness.training;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.likeness.error.LikenessException;
import org.likeness.face.FaceImage;
import org.likeness.training.augment.WorseCopy;
import org.likeness.training.recipe.Parameter;
import org.likeness.training.recipe.Recipe;
import org.likeness.training.subspace.Classes;
import org.likeness.work.Parallel;

/**
 * The faces of one fit, in the order of their rows.
 *
 * @param first the people that descriptors and principal axes learn from
 * @param classes whose each row is, for every person; the first people come first
 * @param images the rows' faces: every person's, then those of any pairs given for the SVM
 * @param originals for each row, the face that it is, or is a worse copy of
 * @param pairs what the SVM learns from, if there is one; the first people are not among them
 * @param key equal for equal sets of one fitter
 */
record FittingSet(
    People first,
    Classes classes,
    List<FaceImage> images,
    List<FaceImage> originals,
    List<ScoreFusion.Pair> pairs,
    Object key) {
  static FittingSet of(List<LabelledFace> faces, List<LabelledPair> given, Recipe recipe) {
    int least = recipe.integer(Parameter.MIN_PHOTOS);
    long seed = recipe.integer(Parameter.SEED);
    int most = recipe.integer(Parameter.MAX_PHOTOS);
    People real = People.of(faces, seed).withPhotos(least).capped(most);
    int several = real.withPhotos(2).size();
    Map<FaceImage, FaceImage> originals = new ConcurrentHashMap<>();
    double copies = recipe.real(Parameter.WORSE_COPIES);
    People all = copies == 0 ? real : withWorseCopies(real, copies, seed, originals);
    if (all.size() < 2 || several == 0) {
      throw new LikenessException(
          "Too little to train on: "
              + all.size()
              + " people have the "
              + least
              + " or more photos that min-photos asks for, and "
              + several
              + " of those have several. Add photos, one sub-folder a person, or lower min-photos.");
    }
    boolean svm = recipe.is(Parameter.FUSION, "svm");
    // Under four people leave nobody to hold out, and the cosines are averaged.
    int held =
        !svm || !given.isEmpty() || several < 4
            ? 0
            : Math.clamp(Math.round(recipe.real(Parameter.SVM_SHARE) * several), 2, several - 2);
    People first = all.where(i -> i >= held);
    People others = all.where(i -> i < held);
    People ordered =
        new People(Stream.concat(first.groups().stream(), others.groups().stream()).toList());
    List<FaceImage> images = new ArrayList<>(ordered.images());
    List<ScoreFusion.Pair> pairs = ScoreFusion.pairs(others.classes(), first.faces().size(), seed);
    Map<FaceImage, Integer> rows = new HashMap<>();
    Function<FaceImage, Integer> append =
        image -> {
          images.add(image);
          return images.size() - 1;
        };
    for (LabelledPair pair : svm ? given : List.<LabelledPair>of()) {
      pairs.add(
          new ScoreFusion.Pair(
              rows.computeIfAbsent(pair.a(), append),
              rows.computeIfAbsent(pair.b(), append),
              pair.same()));
    }
    return new FittingSet(
        first,
        ordered.classes(),
        images,
        images.stream().map(image -> originals.getOrDefault(image, image)).toList(),
        pairs,
        List.of(least, most, seed, copies, held, images.size()));
  }

  private static People withWorseCopies(
      People people, double share, long seed, Map<FaceImage, FaceImage> originals) {
    return new People(
        Parallel.map(
            people.size(),
            p -> {
              SplittableRandom random = new SplittableRandom((seed << 32) + p);
              List<LabelledFace> group = new ArrayList<>(people.groups().get(p));
              for (LabelledFace face : people.groups().get(p)) {
                if (random.nextDouble() < share) {
                  group.add(new LabelledFace(face.person(), WorseCopy.of(face.image(), random)));
                  originals.put(group.getLast().image(), face.image());
                }
              }
              return group;
            }));
  }
}
