package org.likeness.evaluation.wrap;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.likeness.FaceModel;
import org.likeness.batch.PhotoBatch;
import org.likeness.error.LikenessException;
import org.likeness.error.PhotoException;
import org.likeness.face.FaceImage;
import org.likeness.template.Calibration;
import org.likeness.template.Template;
import org.likeness.training.Calibrator;
import org.likeness.training.PairScores;
import org.likeness.training.TrainingResult;
import org.likeness.work.Progress;

/**
 * Calibrates a model that was trained elsewhere, and refuses one that is fed in the wrong way.
 * Immutable and thread-safe.
 *
 * @param rivals the same network, fed in the other ways that are known
 */
public record Wrapping(FaceModel model, List<FaceModel> rivals) {
  /**
   * Strangers before one camera score this many deviations higher than strangers in photos from
   * everywhere: ORL's did, against LFW's.
   */
  private static final double ONE_CAMERA = 0.75;

  /** A preset is wrong if it parts people less well than this share of another's figure. */
  private static final double FITS = 0.7;

  private static final double LEAST_ACCURACY = 0.7;
  private static final int SAMPLED_PAIRS = 40;

  /** What six people with two photos each give. */
  private static final int LEAST_TRUE_PAIRS = 6;

  private static final int LEAST_STRANGERS = 60;
  private static final int LEAST_PEOPLE_PAIRS = 15;

  /**
   * The model with thresholds for these photos, and for a set of them from one camera.
   *
   * @param leftOut hears of each photo that is unreadable or has no usable face
   * @throws LikenessException if there are too few pairs, or the model does not tell them apart
   */
  public TrainingResult calibrate(
      CalibrationSet set, Progress progress, BiConsumer<Path, PhotoException> leftOut) {
    Set<Path> sample = set.sample(SAMPLED_PAIRS);
    List<FaceModel> all = Stream.concat(Stream.of(model), rivals.stream()).toList();
    Map<Path, List<Template>> templates = new HashMap<>();
    new PhotoBatch(set.photos(), "Encoding", progress)
        .forEach(
            (file, photo) -> {
              FaceImage face = set.framing().face(file, photo, model.finder());
              return all.stream()
                  .limit(sample.contains(file) ? all.size() : 1)
                  .map(one -> one.encode(face))
                  .toList();
            },
            outcome -> outcome.handle(some -> templates.put(outcome.photo(), some), leftOut));

    PairScores scores = set.scores(column(templates, 0, _ -> true));
    requireEnough(scores);
    double own = separation(set.scores(column(templates, 0, sample::contains)));
    for (int i = 1; i < all.size(); i++) {
      double other = separation(set.scores(column(templates, i, sample::contains)));
      if (own < FITS * other && other > 1) {
        throw misfit(
            String.format(
                Locale.ROOT,
                "true pairs score %.1f deviations above strangers, and %.1f with the preset %s. Use the preset of the network's own source.",
                own,
                other,
                all.get(i).provenance().recipe()));
      }
    }
    if (scores.accuracy() < LEAST_ACCURACY) {
      throw misfit(
          String.format(
              Locale.ROOT,
              "it judges only %.0f%% of the pairs rightly. Check that it is a face encoder, and that the photos are labelled by person.",
              100 * scores.accuracy()));
    }
    Calibration calibration = Calibrator.of(onOneCamera(scores));
    String note =
        String.format(
            Locale.ROOT,
            "The %,d pairs of strangers support false-match rates down to %.2g; lower ones are extrapolated.",
            scores.impostor().length,
            calibration.supportedFmr());
    return new TrainingResult(
        model.calibrated(calibration),
        set.people(templates.keySet()),
        templates.size(),
        scores,
        List.of(note));
  }

  private static Map<Path, Template> column(
      Map<Path, List<Template>> templates, int model, Predicate<Path> wanted) {
    return templates.entrySet().stream()
        .filter(entry -> wanted.test(entry.getKey()))
        .collect(Collectors.toMap(Map.Entry::getKey, entry -> entry.getValue().get(model)));
  }

  private static PairScores onOneCamera(PairScores scores) {
    double rise = ONE_CAMERA * deviation(scores.impostor());
    return new PairScores(
        scores.genuine(),
        Arrays.stream(scores.impostor()).map(score -> score + rise).toArray(),
        scores.peoplePairs());
  }

  private static double separation(PairScores scores) {
    return (mean(scores.genuine()) - mean(scores.impostor())) / deviation(scores.impostor());
  }

  private static double mean(double[] scores) {
    return Arrays.stream(scores).average().orElse(Double.NaN);
  }

  private static double deviation(double[] scores) {
    double mean = mean(scores);
    return Math.sqrt(mean(Arrays.stream(scores).map(s -> (s - mean) * (s - mean)).toArray()));
  }

  private static void requireEnough(PairScores scores) {
    if (scores.genuine().length < LEAST_TRUE_PAIRS
        || scores.impostor().length < LEAST_STRANGERS
        || scores.peoplePairs() < LEAST_PEOPLE_PAIRS) {
      throw new LikenessException(
          ("Too few people or photos to calibrate on: found %s pairs of one person and %s of strangers."
                  + " It takes at least %s and %s, among six people, as six people with two photos each give; 40 people do much better.")
              .formatted(
                  scores.genuine().length,
                  scores.impostor().length,
                  LEAST_TRUE_PAIRS,
                  LEAST_STRANGERS));
    }
  }

  private LikenessException misfit(String why) {
    return new LikenessException(
        "The preset " + model.provenance().recipe() + " does not fit this encoder: " + why);
  }
}
