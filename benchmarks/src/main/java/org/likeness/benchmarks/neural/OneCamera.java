package org.likeness.benchmarks.neural;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.likeness.FaceModel;
import org.likeness.benchmarks.input.Checkout;
import org.likeness.benchmarks.input.YaleLight;
import org.likeness.face.FaceSearch;
import org.likeness.photo.PeopleFolder;
import org.likeness.photo.PersonPhoto;
import org.likeness.template.Calibration;
import org.likeness.template.Template;
import org.likeness.training.Calibrator;
import org.likeness.training.LabelledFace;
import org.likeness.training.LabelledFaces;
import org.likeness.training.PairScores;
import org.likeness.work.Progress;

/**
 * How often a model matches strangers who stand before one camera, at its default threshold. Yale
 * B's first ten people are left out: the guard against blank faces was tuned on them.
 */
public final class OneCamera {
  private static final int DRAWS = 50;

  private OneCamera() {}

  /** Prints the table for the embedded model, or the model file that is named. */
  public static void main(String[] args) {
    FaceModel model = args.length == 0 ? FaceModel.embedded() : FaceModel.read(Path.of(args[0]));
    IO.println(
        "| Set | Photos | Refused | Strangers that match | True pairs that match |\n|---|---|---|---|---|");
    List<PersonPhoto> orl = PeopleFolder.read(Checkout.DATA.resolve("orl")).photos();
    print(model, "ORL", orl);
    print(
        model,
        "Yale B, all 38 people, lit from 0° to 25°",
        PeopleFolder.read(Checkout.DATA.resolve("yale-b")).photos().stream()
            .filter(photo -> angle(photo) <= 25)
            .toList());
    List<PersonPhoto> yale =
        PeopleFolder.read(Checkout.DATA.resolve("yale-b")).photos().stream()
            .filter(photo -> photo.person().compareTo("yaleB10") > 0)
            .toList();
    int[] limits = {-1, 25, 50, 77, 180};
    for (int band = 1; band < limits.length; band++) {
      int from = limits[band - 1] + 1;
      int to = limits[band];
      print(
          model,
          "Yale B, lit from " + from + "° to " + to + "°",
          yale.stream().filter(photo -> angle(photo) >= from && angle(photo) <= to).toList());
    }
    System.out.printf(
        Locale.ROOT,
        "%nCalibrated on a random half of ORL, %.3f%% of the other half's strangers match.%n",
        100 * halves(model, read(model, orl)));
  }

  /** The mean rate among half of the people, at the threshold that the other half gives. */
  private static double halves(FaceModel model, List<LabelledFace> faces) {
    List<Template> templates = model.encodeAll(faces.stream().map(LabelledFace::image).toList());
    List<String> people =
        new ArrayList<>(faces.stream().map(LabelledFace::person).distinct().toList());
    Random random = new Random(1);
    double sum = 0;
    for (int draw = 0; draw < DRAWS; draw++) {
      Collections.shuffle(people, random);
      List<PairScores> halves =
          Stream.of(true, false)
              .map(
                  first -> {
                    List<Integer> half =
                        IntStream.range(0, faces.size())
                            .boxed()
                            .filter(
                                i ->
                                    first
                                        == (people.indexOf(faces.get(i).person())
                                            < people.size() / 2))
                            .toList();
                    return PairScores.of(
                        half.stream().map(templates::get).toList(),
                        half.stream().map(i -> faces.get(i).person()).toList());
                  })
              .toList();
      sum +=
          halves
              .getLast()
              .falseMatches(Calibrator.of(halves.getFirst()).threshold(Calibration.DEFAULT_FMR));
    }
    return sum / DRAWS;
  }

  private static List<LabelledFace> read(FaceModel model, List<PersonPhoto> photos) {
    return LabelledFaces.read(
        photos, model.finder(), FaceSearch.CROPPED, Progress.SILENT, (_, _) -> {});
  }

  private static void print(FaceModel model, String name, List<PersonPhoto> photos) {
    List<LabelledFace> faces = read(model, photos);
    PairScores scores =
        PairScores.of(
            model.encodeAll(faces.stream().map(LabelledFace::image).toList()),
            faces.stream().map(LabelledFace::person).toList());
    double threshold = model.calibration().threshold(Calibration.DEFAULT_FMR);
    System.out.printf(
        Locale.ROOT,
        "| %s | %d | %d | %.3f%% | %.1f%% |%n",
        name,
        photos.size(),
        photos.size() - faces.size(),
        100 * scores.falseMatches(threshold),
        100 * scores.trueAccepts(threshold));
  }

  private static long angle(PersonPhoto photo) {
    return YaleLight.degrees(photo.photo());
  }
}
