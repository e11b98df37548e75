package org.likeness.detect;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.face.Landmarks;
import org.likeness.image.Point;
import org.likeness.image.Similarity;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;

/**
 * What a stage sees of a face, given a guess at its landmarks. Immutable.
 *
 * @param whole the grid over the whole face
 * @param local the grid around each landmark, or null while the guess is too rough for that
 */
public record ShapeFeatures(GradientGrid whole, @Nullable GradientGrid local) {
  /** The x and y of five landmarks. */
  public static final int COORDINATES = 10;

  /** The number of values. */
  public int size() {
    return whole.size() + (local == null ? 0 : 5 * local.size() + COORDINATES);
  }

  /** The grids' values, then how far each landmark lies from the mean face's. All are 0 to 127. */
  public byte[] describe(Octaves photo, Landmarks guess) {
    byte[] values = new byte[size()];
    Similarity pose = guess.pose();
    whole.describe(photo, pose, pose.apply(Candidate.MIDDLE), values, 0);
    if (local != null) {
      int at = whole.size();
      for (Point point : guess.points()) {
        local.describe(photo, pose, point, values, at);
        at += local.size();
      }
      for (float shift : shifts(Landmarks.MEAN, guess.moved(pose.inverse()))) {
        values[at++] = (byte) Math.clamp(Math.round(64 + 128 * shift), 0, 127);
      }
    }
    return values;
  }

  /** What a stage should answer to get from the guess to the truth, in eye distances. */
  public float[] correction(Landmarks guess, Landmarks truth) {
    Similarity toFace = guess.pose().inverse();
    return shifts(origin(guess, toFace), truth.moved(toFace));
  }

  /** The guess after a {@link #correction}. */
  Landmarks corrected(Landmarks guess, float[] correction) {
    Similarity pose = guess.pose();
    List<Point> points = new ArrayList<>();
    int at = 0;
    for (Point point : origin(guess, pose.inverse()).points()) {
      points.add(pose.apply(new Point(point.x() + correction[at], point.y() + correction[at + 1])));
      at += 2;
    }
    return Landmarks.of(points);
  }

  /** The whole grid alone knows the guess's pose but not its shape, so it starts from the mean. */
  private Landmarks origin(Landmarks guess, Similarity toFace) {
    return local == null ? Landmarks.MEAN : guess.moved(toFace);
  }

  private static float[] shifts(Landmarks from, Landmarks to) {
    float[] shifts = new float[COORDINATES];
    List<Point> starts = from.points();
    List<Point> ends = to.points();
    for (int i = 0; i < starts.size(); i++) {
      shifts[2 * i] = (float) (ends.get(i).x() - starts.get(i).x());
      shifts[2 * i + 1] = (float) (ends.get(i).y() - starts.get(i).y());
    }
    return shifts;
  }

  void write(ModelOutput out) {
    whole.write(out);
    out.optional(local, GradientGrid::write);
  }

  static ShapeFeatures read(ModelInput in) {
    return new ShapeFeatures(GradientGrid.read(in), in.optional(GradientGrid::read));
  }
}
