package org.likeness.evaluation.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.FaceModel;
import org.likeness.evaluation.MadeUpFaces;
import org.likeness.evaluation.protocol.Development;
import org.likeness.evaluation.protocol.Fold;
import org.likeness.evaluation.protocol.Framing;
import org.likeness.evaluation.protocol.Overlap;
import org.likeness.evaluation.protocol.Protocol;
import org.likeness.evaluation.result.Evaluation;
import org.likeness.evaluation.result.Result;
import org.likeness.evaluation.trial.Trials;
import org.likeness.face.Box;
import org.likeness.face.Face;
import org.likeness.face.FaceDetector;
import org.likeness.face.FaceImage;
import org.likeness.face.FaceSearch;
import org.likeness.face.Landmarks;
import org.likeness.image.Similarity;
import org.likeness.photo.PersonPhoto;
import org.likeness.photo.Photo;
import org.likeness.store.ModelOutput;
import org.likeness.training.Fitter;
import org.likeness.training.LabelledFace;
import org.likeness.work.Progress;

class RunnerTest {
  private static final Framing CROPPED = new Framing.Found(FaceSearch.CROPPED);

  @TempDir Path root;
  private List<PersonPhoto> trainees;
  private List<PersonPhoto> tested;

  @BeforeEach
  void writePeople() {
    trainees = MadeUpFaces.people(root, "Ada_L", "Bea");
    tested = MadeUpFaces.people(root, "Cy", "Di", "Ed", "Flo");
  }

  private static Protocol protocol(Overlap overlap, Fold... folds) {
    return new Protocol("made-up", "", overlap, CROPPED, List.of(folds));
  }

  private static List<PersonPhoto> plus(List<PersonPhoto> photos, PersonPhoto more) {
    return Stream.concat(photos.stream(), Stream.of(more)).toList();
  }

  private Protocol trainedOn(List<PersonPhoto> training) {
    return protocol(Overlap.NONE, Fold.of(training, Trials.allPairs("", tested)));
  }

  @Test
  void refusesAPlantedPerson() {
    assertThat(MadeUpFaces.run(trainedOn(trainees)).results().getFirst().flat())
        .containsEntry("eer", 0.0);
    PersonPhoto leak = MadeUpFaces.write("cy", root.resolve("other.pgm"));
    assertThatThrownBy(() -> MadeUpFaces.run(trainedOn(plus(trainees, leak))))
        .hasMessageContaining("in the training set and in the test (1): Cy");
  }

  @Test
  void refusesAPlantedPhotoUnderAnotherName() throws IOException {
    Path copy = Files.copy(tested.getLast().photo(), root.resolve("copy.pgm"));
    assertThatThrownBy(
            () -> MadeUpFaces.run(trainedOn(plus(trainees, new PersonPhoto("Bea", copy)))))
        .hasMessageContainingAll("test photos are in the training set", "copy.pgm");
  }

  @Test
  void enrolledPeopleMayTrainButNotTheirProbesNorStrangers() {
    List<PersonPhoto> enrolled = List.of(tested.get(0), tested.get(1), tested.get(3));
    Trials search =
        Trials.search("", enrolled, List.of(tested.get(2), tested.get(4), tested.get(6)));
    Function<List<PersonPhoto>, Evaluation> run =
        training -> MadeUpFaces.run(protocol(Overlap.ENROLLED, Fold.of(training, search)));
    assertThat(run.apply(enrolled).facts().get("Overlap found"))
        .startsWith("2 test people, 3 reference photos and 0 probe photos");
    assertThatThrownBy(() -> run.apply(plus(enrolled, tested.get(2))))
        .hasMessageContaining("photos");
    assertThatThrownBy(() -> run.apply(plus(enrolled, tested.get(7)))).hasMessageContaining(": Ed");
  }

  @Test
  void refusesAThresholdFromTestPeopleOrFromTrainingPeople() {
    for (List<PersonPhoto> people : List.of(tested, trainees)) {
      Development tuning =
          new Development(Trials.allPairs("d", people), Development.Rule.LEAST_ERROR, false);
      Fold fold = new Fold(trainees, tuning, List.of(Trials.allPairs("", tested)));
      assertThatThrownBy(() -> MadeUpFaces.run(protocol(Overlap.NONE, fold)))
          .hasMessageContaining(
              people.equals(tested) ? "in the development set" : "in the training set");
    }
  }

  @Test
  void refusesAReadyModelOnItsOwnPeople() {
    FaceModel model = model(null);
    assertThat(test(model, trainedOn(List.of())).flat()).containsEntry("eer", 0.0);
    tested = plus(tested, MadeUpFaces.write("ada l", root.resolve("new.pgm")));
    assertThatThrownBy(() -> test(model, trainedOn(List.of())))
        .hasMessageContaining("was trained on people in this test (1): ada l");
  }

  @Test
  void refusesAReadyModelOnItsOwnPeopleKnownOnlyByFileName() {
    FaceModel model = model(null);
    tested = plus(tested, MadeUpFaces.write("unnamed", root.resolve("Ada_L_0007.pgm")));
    assertThatThrownBy(() -> test(model, trainedOn(List.of()))).hasMessageContaining(": Ada_L.");
  }

  @Test
  void listsMissingAndUnreadableImages() throws IOException {
    Files.writeString(tested.get(1).photo(), "no image");
    assertThatThrownBy(() -> MadeUpFaces.run(trainedOn(trainees)))
        .hasMessageContainingAll("Unreadable images (1)", tested.get(1).photo().toString());
    Files.delete(tested.get(2).photo());
    Files.delete(trainees.get(0).photo());
    assertThatThrownBy(() -> MadeUpFaces.run(trainedOn(trainees)))
        .hasMessageContainingAll("Missing images (2)", tested.get(2).photo().toString());
  }

  @Test
  void aMissedFaceIsAnErrorAndNotASmallerTest() {
    Trials search =
        Trials.search(
            "", List.of(tested.get(0), tested.get(3)), List.of(tested.get(1), tested.get(4)));
    Protocol whole =
        new Protocol(
            "",
            "",
            Overlap.NONE,
            new Framing.Found(FaceSearch.DEFAULT),
            List.of(Fold.of(List.of(), search)));
    Result result = test(model(new Overlooking(Photo.read(tested.get(4).photo()))), whole);
    assertThat(result.flat()).containsEntry("rank1", 50.0);
    assertThat(result.missedFaces()).isEqualTo(1);
  }

  @Test
  void resumesWithoutRedoingAFinishedFoldButNeverFromAStaleOne() throws IOException {
    Protocol protocol =
        protocol(
            Overlap.NONE,
            Fold.of(trainees, Trials.allPairs("", tested)),
            Fold.of(tested, Trials.allPairs("", trainees)));
    Path saved = root.resolve("folds");
    List<Candidate> tiny = List.of(MadeUpFaces.CANDIDATE);
    Progress killing =
        (step, _, _) -> {
          if (step.startsWith("Fold 2")) {
            throw new IllegalStateException("killed");
          }
        };
    assertThatThrownBy(() -> new Runner(protocol, tiny, killing).run(saved)).hasMessage("killed");

    Set<String> steps = ConcurrentHashMap.newKeySet();
    Evaluation resumed = new Runner(protocol, tiny, (step, _, _) -> steps.add(step)).run(saved);
    assertThat(steps).noneMatch(s -> s.startsWith("Fold 1")).anyMatch(s -> s.startsWith("Fold 2"));
    assertThat(resumed.results().getFirst().folds().getFirst().tests().getFirst().values())
        .isEqualTo(
            MadeUpFaces.run(protocol)
                .results()
                .getFirst()
                .folds()
                .getFirst()
                .tests()
                .getFirst()
                .values());

    List<Candidate> other =
        List.of(new Candidate.Untrained("tiny", MadeUpFaces.RECIPE.with("patches=2x2")));
    assertThat(new Runner(protocol, other, Progress.SILENT).run(saved).facts())
        .doesNotContainKey("Resumed");
    MadeUpFaces.write("someone else", tested.getFirst().photo());
    assertThat(new Runner(protocol, tiny, Progress.SILENT).run(saved).facts())
        .doesNotContainKey("Resumed");
    try (Stream<Path> files = Files.list(saved)) {
      for (Path file : files.toList()) {
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 40));
      }
    }
    assertThat(new Runner(protocol, tiny, Progress.SILENT).run(saved).facts())
        .doesNotContainKey("Resumed");
  }

  @Test
  void sweepsGiveEveryCombinationOnce() {
    List<Variant> variants = List.of(Variant.parse("cdlfd"), Variant.parse("cdlfd words=8"));
    assertThat(
            Variant.candidates(
                variants, List.of(), List.of("words=16,32", "nearest=1,2"), trainedOn(trainees)))
        .extracting(Candidate::label)
        .hasSize(4)
        .contains("cdlfd words=32 nearest=1");
  }

  private FaceModel model(FaceDetector detector) {
    List<LabelledFace> faces =
        trainees.stream()
            .map(p -> new LabelledFace(p.person(), FaceImage.cropped(Photo.read(p.photo()))))
            .toList();
    return new Fitter(faces, detector, Progress.SILENT).fit(MadeUpFaces.RECIPE);
  }

  private static Result test(FaceModel model, Protocol protocol) {
    List<Candidate> ready = List.of(new Candidate.Ready("ready", model));
    return new Runner(protocol, ready, Progress.SILENT).run(null).results().getFirst();
  }

  /** Finds a face in the middle of every photo but one. */
  private record Overlooking(Photo overlooked) implements FaceDetector {
    @Override
    public List<Face> detect(Photo photo, int minFace) {
      return Arrays.equals(photo.gray().pixels(), overlooked.gray().pixels())
          ? List.of()
          : List.of(locateCropped(photo));
    }

    @Override
    public Face locateCropped(Photo photo) {
      return new Face(new Box(0, 0, 24, 24), 1, Landmarks.MEAN.moved(new Similarity(12, 0, 12, 7)));
    }

    @Override
    public String kind() {
      return "overlooking";
    }

    @Override
    public void write(ModelOutput out) {}
  }
}
