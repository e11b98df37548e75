package org.likeness.detect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.likeness.error.LikenessException;
import org.likeness.face.Box;
import org.likeness.face.Face;
import org.likeness.face.FaceDetector;
import org.likeness.image.Point;
import org.likeness.photo.Photo;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;

/**
 * The built-in detector. A {@link WindowCascade} proposes places, and a chain of {@link
 * ShapeStage}s fits five landmarks to each, while it rejects those that turn out to be no face.
 * Immutable and thread-safe.
 */
public record CascadeDetector(WindowCascade windows, List<ShapeStage> stages)
    implements FaceDetector {
  /** The name of this stage in a model file. */
  public static final String KIND = "cascade";

  /** The side of a face's box, in eye distances. Face sizes are measured by it. */
  public static final double BOX = 2.4;

  private static final int FORMAT = 1;

  /** The default smallest face: this many pixels, or this share of the root of the photo's area. */
  private static final int MIN_FACE = 24;

  private static final double MIN_SHARE = 1 / 36.0;

  /** Below this size a face has fewer pixels than a window, so none smaller is looked for. */
  private static final int LEAST_FACE = 12;

  /** Eye distances in usual crops, over the shorter side. */
  private static final List<Double> CROP_EYES = List.of(0.5, 0.38, 0.27, 0.18);

  /** The score that makes the odds of a face e to 1. */
  private static final double SCORE_UNIT = 64;

  /** Copies the list. */
  public CascadeDetector {
    stages = List.copyOf(stages);
  }

  /** Reads what {@link #write} wrote. */
  public static CascadeDetector read(ModelInput in) {
    if (in.integer() != FORMAT) {
      throw new LikenessException("This model's detector needs a later version of Likeness.");
    }
    return new CascadeDetector(WindowCascade.read(in), in.list(ShapeStage::read));
  }

  @Override
  public String kind() {
    return KIND;
  }

  @Override
  public void write(ModelOutput out) {
    out.integer(FORMAT);
    windows.write(out);
    out.list(stages, ShapeStage::write);
  }

  @Override
  public List<Face> detect(Photo photo, int minFace) {
    double smallest =
        minFace > 0
            ? Math.max(minFace, LEAST_FACE)
            : Math.max(MIN_FACE, MIN_SHARE * Math.sqrt((double) photo.width() * photo.height()));
    Octaves octaves = Octaves.of(photo, smallest / BOX);
    return search(octaves, smallest / BOX).stream()
        .sorted(Comparator.comparingDouble(guess -> -guess.landmarks().pose().scale()))
        .map(guess -> face(guess, octaves))
        .toList();
  }

  @Override
  public Face locateCropped(Photo photo) {
    Octaves octaves = Octaves.of(photo, Math.min(photo.width(), photo.height()) / 10.0);
    int side = Math.min(photo.width(), photo.height());
    Point middle = new Point(photo.width() / 2.0, photo.height() / 2.0);
    return search(octaves, Math.max(LEAST_FACE / BOX, side / 10.0)).stream()
        .filter(guess -> offset(guess, middle) < BOX / 2)
        .min(Comparator.comparingDouble(guess -> offset(guess, middle)))
        .map(guess -> face(guess, octaves))
        .orElseGet(() -> face(likeliest(octaves, middle, side), octaves));
  }

  /** The faces whose eyes are about {@code eyes} or more apart. */
  private List<Guess> search(Octaves photo, double eyes) {
    List<Guess> guesses =
        windows.candidates(photo, eyes).stream().map(c -> new Guess(c.landmarks(), 0)).toList();
    Workload workload = Workload.of(photo, eyes);
    for (ShapeStage stage : stages) {
      // Rough fits are cheap, and each is another chance at a face. Fine ones are done once.
      if (stage.features().local() != null) {
        guesses = distinct(guesses);
      }
      guesses =
          workload.map(guesses, guess -> stage.apply(photo, guess)).stream()
              .filter(Guess::alive)
              .toList();
    }
    return distinct(guesses);
  }

  /** The guesses, without those that lie on a better one or hold it, whatever their sizes. */
  private static List<Guess> distinct(List<Guess> guesses) {
    List<Guess> kept = new ArrayList<>();
    List<Candidate> places = new ArrayList<>();
    for (Guess guess : guesses.stream().sorted(Comparator.comparingInt(g -> -g.score())).toList()) {
      Candidate place = Candidate.of(guess.landmarks());
      if (places.stream().noneMatch(better -> better.covers(place) || place.covers(better))) {
        kept.add(guess);
        places.add(place);
      }
    }
    return kept;
  }

  /**
   * The best fit to a crop in which no face was found, from starts that span the usual crops. If
   * every fit strays, the mean face lies where the tightest crops have it.
   */
  private Guess likeliest(Octaves photo, Point middle, int side) {
    List<Guess> fits = new ArrayList<>();
    for (double eyes : CROP_EYES) {
      Candidate start = new Candidate(middle, eyes * side, 0);
      Guess guess = new Guess(start.landmarks(), 0);
      for (ShapeStage stage : stages) {
        guess = stage.apply(photo, guess);
      }
      if (start.near(Candidate.of(guess.landmarks()), 0.6, 1.35)) {
        fits.add(guess);
      }
    }
    return fits.stream()
        .max(Comparator.comparingInt(Guess::score))
        .orElseGet(
            () ->
                new Guess(
                    new Candidate(middle, CROP_EYES.getFirst() * side, 0).landmarks(),
                    Integer.MIN_VALUE / 2));
  }

  /** How far a face lies from a point, in eye distances. */
  private static double offset(Guess guess, Point point) {
    Candidate place = Candidate.of(guess.landmarks());
    return place.center().distance(point) / place.eyes();
  }

  private static Face face(Guess guess, Octaves photo) {
    Candidate place = Candidate.of(guess.landmarks());
    double reach = BOX * place.eyes() / 2;
    double left = Math.clamp(place.center().x() - reach, 0, photo.width() - 1);
    double top = Math.clamp(place.center().y() - reach, 0, photo.height() - 1);
    double right = Math.clamp(place.center().x() + reach, left + 1, photo.width());
    double bottom = Math.clamp(place.center().y() + reach, top + 1, photo.height());
    double confidence = 1 / (1 + Math.exp(-guess.score() / SCORE_UNIT));
    return new Face(new Box(left, top, right - left, bottom - top), confidence, guess.landmarks());
  }
}
