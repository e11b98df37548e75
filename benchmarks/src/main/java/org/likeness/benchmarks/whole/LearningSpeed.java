package org.likeness.benchmarks.whole;

import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.likeness.FaceModel;
import org.likeness.benchmarks.input.Checkout;
import org.likeness.benchmarks.input.TestFolder;
import org.likeness.benchmarks.launch.Ended;
import org.likeness.benchmarks.launch.Launcher;
import org.likeness.benchmarks.measure.Effort;
import org.likeness.benchmarks.measure.Table;
import org.likeness.evaluation.dataset.DataSource;
import org.likeness.evaluation.dataset.Protocols;
import org.likeness.evaluation.protocol.Protocol;
import org.likeness.evaluation.result.Result;
import org.likeness.evaluation.run.Candidate;
import org.likeness.evaluation.run.Runner;
import org.likeness.face.FaceChoice;
import org.likeness.face.FaceFinder;
import org.likeness.face.FaceSearch;
import org.likeness.training.LabelledFace;
import org.likeness.training.LabelledFaces;
import org.likeness.training.Trainer;
import org.likeness.training.recipe.Recipe;
import org.likeness.work.Progress;

/** Training and evaluating on a folder, from its files to the model or the metrics. */
public final class LearningSpeed {
  private static final FaceSearch CENTER = FaceSearch.of(FaceChoice.CENTER);
  private static final Pattern PHOTOS = Pattern.compile("\"photos\": ?(\\d+)");
  private static final Pattern MISSED = Pattern.compile("\"missed_faces\": ?(\\d+)");

  private LearningSpeed() {}

  /** A paper's recipe on cropped faces, and the embedded model's adaptation to whole photos. */
  public static List<Table> train() throws IOException {
    Launcher launcher = Launcher.ready();
    String out = "--out=" + Checkout.scratch().resolve("trained.model");
    FaceFinder finder = FaceModel.embedded().finder();
    Table table = Job.table();
    new Job(
            "Train `cdlfd`",
            folder -> train("cdlfd", folder, new FaceFinder(null), FaceSearch.CROPPED),
            null,
            folder ->
                Ended.running(
                    launcher.command(
                        "train", folder.path(), "--cropped", "--recipe=cdlfd", out, "--json")),
            (_, output) -> number(PHOTOS, output))
        .measure(
            List.of(
                TestFolder.of("orl", Effort.either(200, 60)),
                TestFolder.of(Effort.either("lfw-a", "orl"), Effort.either(1000, 70))),
            table);
    new Job(
            "Adapt the embedded model",
            folder -> train("default", folder, finder, CENTER),
            null,
            folder ->
                Ended.running(
                    launcher.command("train", folder.path(), "--face=center", out, "--json")),
            (_, output) -> number(PHOTOS, output))
        .measure(testPeople(), table);
    return List.of(table);
  }

  /** A ready model under the protocol {@code folder}: all pairs, and a search. */
  public static List<Table> evaluate() throws IOException {
    Launcher launcher = Launcher.ready();
    Table table = Job.table();
    new Job(
            "Evaluate a model",
            LearningSpeed::evaluate,
            null,
            folder ->
                launcher
                    .withModel("evaluate", "folder", "--data=" + folder.path(), "--face=center")
                    .done(),
            (folder, output) -> folder.photos().size() - number(MISSED, output))
        .measure(testPeople(), table);
    return List.of(table);
  }

  private static long train(
      String recipe, TestFolder folder, FaceFinder finder, FaceSearch search) {
    List<LabelledFace> faces =
        LabelledFaces.read(folder.photos(), finder, search, Progress.SILENT, (_, _) -> {});
    return Trainer.train(Recipe.named(recipe), faces, finder.detector(), Progress.SILENT).photos();
  }

  private static long evaluate(TestFolder folder) {
    Protocol protocol =
        Protocols.named("folder", new DataSource(folder.path(), null, null, null, CENTER, 1, 1, 1));
    List<Candidate> model = List.of(new Candidate.Ready("model", Checkout.model()));
    Result result = new Runner(protocol, model, Progress.SILENT).run(null).results().getFirst();
    return folder.photos().size() - result.missedFaces();
  }

  private static List<TestFolder> testPeople() throws IOException {
    return List.of(
        TestFolder.ofTestPeople(Effort.either(100, 50)),
        TestFolder.ofTestPeople(Effort.either(1000, 60)));
  }

  private static long number(Pattern field, String json) {
    Matcher found = field.matcher(json);
    return found.find() ? Long.parseLong(found.group(1)) : -1;
  }
}
