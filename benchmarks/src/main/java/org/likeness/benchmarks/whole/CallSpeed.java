package org.likeness.benchmarks.whole;

import static org.bytedeco.opencv.global.opencv_imgcodecs.IMREAD_COLOR;
import static org.bytedeco.opencv.global.opencv_imgcodecs.IMREAD_REDUCED_COLOR_8;

import ai.onnxruntime.OrtException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.likeness.FaceModel;
import org.likeness.benchmarks.input.Checkout;
import org.likeness.benchmarks.input.TestPhotos;
import org.likeness.benchmarks.launch.Calls;
import org.likeness.benchmarks.launch.Connection;
import org.likeness.benchmarks.launch.Ended;
import org.likeness.benchmarks.launch.Launcher;
import org.likeness.benchmarks.launch.Served;
import org.likeness.benchmarks.measure.Effort;
import org.likeness.benchmarks.measure.Race;
import org.likeness.benchmarks.measure.Table;
import org.likeness.benchmarks.measure.Timings;
import org.likeness.benchmarks.neural.NeuralPeer;
import org.likeness.face.FaceChoice;
import org.likeness.face.FaceImage;
import org.likeness.face.FaceSearch;
import org.likeness.gallery.Gallery;
import org.likeness.photo.Photo;
import org.likeness.template.Template;
import org.likeness.work.Parallel;

/**
 * One call on one JPEG file, through each interface. All three share a gallery of 100 people. Java
 * and the server are warm; the command line is timed from start to exit.
 */
public final class CallSpeed {
  private static final FaceSearch LARGEST = FaceSearch.of(FaceChoice.LARGEST);

  /** A photo. The peer takes only one face, and decodes with the flags of {@code imread}. */
  private record Input(String name, Path file, boolean oneFace, int flags) {}

  /**
   * A feature on one photo, through each interface.
   *
   * @param peerPhotos how many photos the peer encodes for the same result; 0 if it cannot give it
   */
  private record Call(
      String feature,
      int peerPhotos,
      Supplier<?> java,
      Supplier<Connection.Answer> http,
      Supplier<Ended> command) {}

  private final Gallery gallery;
  private final FaceModel model;
  private final String galleryOption;
  private final Launcher launcher;
  private final Connection client;
  private final Path scratch = Checkout.scratch();
  private final NeuralPeer peer = new NeuralPeer();
  private int people;

  private CallSpeed(Gallery gallery, Path file, Launcher launcher, Connection client)
      throws IOException, OrtException {
    this.gallery = gallery;
    this.launcher = launcher;
    this.client = client;
    model = gallery.model();
    galleryOption = "--gallery=" + file;
  }

  /** A row for each photo and feature. */
  public static List<Table> tables() throws IOException, OrtException {
    TestPhotos photos = new TestPhotos();
    List<Input> inputs =
        List.of(
            new Input("Thumbnail", photos.thumbnail(), true, IMREAD_COLOR),
            new Input("24 megapixels", photos.twentyFourMegapixels(), true, IMREAD_REDUCED_COLOR_8),
            new Input("12 megapixels, 40 faces", photos.fortyFaces(), false, 0));
    Path file = Checkout.scratch().resolve("people.db");
    Launcher launcher = Launcher.ready();
    Table table =
        new Table(
            "Photo",
            "Feature",
            "Java, ms",
            "HTTP",
            "Command line",
            "Its memory, MB",
            "Neural pair, ms");
    try (Gallery gallery = Gallery.open(file, Checkout.model());
        Served server = Served.start(launcher, file);
        Connection client = new Connection(server)) {
      CallSpeed speed = new CallSpeed(gallery, file, launcher, client);
      speed.prepare(inputs);
      for (Input input : inputs) {
        speed.measure(input, table);
      }
    }
    return List.of(table);
  }

  private void prepare(List<Input> inputs) throws IOException {
    for (Path photo : TestPhotos.lfw(Effort.either(100, 3))) {
      gallery.enroll(newName(), Photo.read(photo), LARGEST);
    }
    for (Input input : inputs.subList(0, 2)) {
      List<Call> calls = calls(input);
      Race.warmUp(3000, () -> calls.stream().map(call -> call.http().get().value()).toList());
      Race.warmUp(2000, () -> calls.stream().map(call -> call.java().get()).toList());
    }
  }

  private void measure(Input input, Table table) throws IOException {
    for (Call call : calls(input)) {
      Race race = new Race(60);
      Timings java = race.add(call.java());
      Timings http = race.add(() -> call.http().get().value());
      Supplier<?> neural =
          () -> Parallel.map(call.peerPhotos(), _ -> peer.encode(input.file(), input.flags()));
      Timings theirs = call.peerPhotos() > 0 ? race.add(1, neural) : null;
      race.run(2, 3);
      Race cold = new Race();
      Calls command = Calls.in(cold, () -> call.command().get().done());
      cold.run(0, 3);
      table.row(
          input.name(),
          call.feature(),
          java.millis(),
          http.millis(),
          command.millis(),
          command.megabytes(),
          theirs == null ? Table.NONE : (Object) theirs.millis());
    }
  }

  private List<Call> calls(Input input) throws IOException {
    Path file = input.file();
    byte[] bytes = Files.readAllBytes(file);
    // The command line would encode one file only once.
    Path twin = Files.write(scratch.resolve("twin.jpg"), bytes);
    Call detect =
        new Call(
            "Detect",
            0,
            () -> model.detect(Photo.read(file)).getFirst(),
            () -> client.post("/detection/detect", bytes),
            () -> launcher.withModel("detect", file));
    Call encode =
        new Call(
            "Encode",
            input.oneFace() ? 1 : 0,
            () -> encodeEveryFace(Photo.read(file)),
            () -> client.post("/detection/detect?face_plugins=calculator", bytes),
            () ->
                launcher.withModel(
                    "encode",
                    file,
                    input.oneFace() ? "--face=largest" : "--all-faces",
                    "--out=" + scratch.resolve("faces.npy")));
    Call identify =
        new Call(
            "Identify",
            0,
            () -> gallery.identify(Photo.read(file)).getFirst(),
            () -> client.post("/recognition/recognize", bytes),
            () -> launcher.withModel("identify", file, galleryOption));
    Call verify =
        new Call(
            "Verify two",
            2,
            () ->
                model.compare(
                    model.encode(Photo.read(file), LARGEST),
                    model.encode(Photo.read(file), LARGEST)),
            () ->
                client.post("/likeness/compare?a_face=0&b_face=0", Map.of("a", bytes, "b", bytes)),
            () -> launcher.withModel("verify", file, twin, "--face=largest"));
    Call enrol =
        new Call(
            "Enrol",
            0,
            () -> gallery.enroll(newName(), Photo.read(file), LARGEST),
            () -> client.post("/likeness/enroll?face=0&name=" + newName(), bytes),
            () ->
                launcher.withModel(
                    "enroll", file, "--face=largest", "--name=" + newName(), galleryOption));
    return input.oneFace()
        ? List.of(detect, encode, verify, identify, enrol)
        : List.of(detect, encode, identify);
  }

  private List<Template> encodeEveryFace(Photo photo) {
    return model.encodeAll(
        model.detect(photo).stream().map(face -> new FaceImage(photo, face.landmarks())).toList());
  }

  /** A photo that a person already has would not be encoded. */
  private String newName() {
    return "person-" + people++;
  }
}
