package org.likeness.benchmarks.neural;

import static org.bytedeco.opencv.global.opencv_imgcodecs.IMREAD_COLOR;
import static org.bytedeco.opencv.global.opencv_imgcodecs.IMREAD_REDUCED_COLOR_4;
import static org.bytedeco.opencv.global.opencv_imgcodecs.IMREAD_REDUCED_COLOR_8;

import ai.onnxruntime.OrtException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.likeness.FaceModel;
import org.likeness.batch.BatchEncoder;
import org.likeness.batch.Outcome;
import org.likeness.benchmarks.input.Checkout;
import org.likeness.benchmarks.input.TestPhotos;
import org.likeness.benchmarks.measure.Effort;
import org.likeness.benchmarks.measure.Race;
import org.likeness.benchmarks.measure.Table;
import org.likeness.benchmarks.measure.Timings;
import org.likeness.face.FaceChoice;
import org.likeness.face.FaceImage;
import org.likeness.face.FaceSearch;
import org.likeness.photo.Photo;
import org.likeness.work.Parallel;
import org.likeness.work.Progress;

/**
 * From a JPEG file to its template, beside {@link NeuralPeer}. The peer decodes 12-megapixel photos
 * at a quarter of their size, and again at an eighth, which is as far as our search shrinks them.
 */
public final class TemplateSpeed {
  private static final FaceSearch SEARCH = FaceSearch.of(FaceChoice.CENTER);
  private static final int CORES = Parallel.threads();

  private record Heat(int threads, Timings ours, Timings peer, Optional<Timings> smaller) {}

  private final FaceModel model = Checkout.model();
  private final NeuralPeer peer = new NeuralPeer();
  private final Table rivals =
      new Table(
          "Photos",
          "Threads",
          "Likeness, ms a photo",
          "YuNet + MobileFaceNet",
          "Times as fast",
          "The peer at an eighth",
          "Times as fast");
  private final Table stages =
      new Table("Photos", "Decode, ms", "Detect", "Encode", CORES + " threads against 1");

  private TemplateSpeed() throws OrtException {}

  /** The comparison, and our stages. */
  public static List<Table> tables() throws IOException, OrtException {
    TemplateSpeed speed = new TemplateSpeed();
    speed.compare("LFW", TestPhotos.lfw(Effort.either(128, 4)), IMREAD_COLOR, 16);
    List<Path> large = new TestPhotos().twelveMegapixels(Effort.either(16, 1));
    speed.compare("12 megapixels", large, IMREAD_REDUCED_COLOR_4, 4);
    return List.of(speed.rivals, speed.stages);
  }

  private void compare(String name, List<Path> files, int flags, int warmUps) {
    BatchEncoder ours = new BatchEncoder(model, SEARCH, Progress.SILENT);
    // A photo that fails is cheap, so one that does must end the run.
    Supplier<?> encodeFiles = () -> ours.encode(files).stream().map(Outcome::value).toList();
    Supplier<?> peerFiles = () -> Parallel.map(files, file -> peer.encode(file, flags));
    Optional<Supplier<?>> smallerFiles =
        flags == IMREAD_COLOR
            ? Optional.empty()
            : Optional.of(
                () -> Parallel.map(files, file -> peer.encode(file, IMREAD_REDUCED_COLOR_8)));
    Race warming = new Race();
    warming.add(CORES, encodeFiles);
    warming.run(warmUps, 1);
    List<Photo> photos = files.stream().map(Photo::read).toList();
    List<FaceImage> faces =
        photos.stream()
            .map(photo -> BatchEncoder.usableFace(model.finder(), photo, SEARCH).image())
            .toList();
    Race race = new Race();
    Timings decode = race.add(1, () -> Parallel.map(files, file -> Photo.read(file).width()));
    Timings detect =
        race.add(1, () -> Parallel.map(photos, photo -> model.finder().one(photo, SEARCH)));
    Timings encode = race.add(1, () -> model.encodeAll(faces));
    List<Heat> heats =
        Stream.of(1, CORES)
            .map(
                n ->
                    new Heat(
                        n,
                        race.add(n, encodeFiles),
                        race.add(n, peerFiles),
                        smallerFiles.map(work -> race.add(n, work))))
            .toList();
    race.run(1, 7);
    int count = files.size();
    for (Heat heat : heats) {
      double mine = heat.ours().millis() / count;
      double theirs = heat.peer().millis() / count;
      Optional<Double> smaller = heat.smaller().map(timings -> timings.millis() / count);
      rivals.row(
          name,
          heat.threads(),
          mine,
          theirs,
          theirs / mine,
          smaller.<Object>map(ms -> ms).orElse(""),
          smaller.<Object>map(ms -> ms / mine).orElse(""));
    }
    stages.row(
        name,
        decode.millis() / count,
        detect.millis() / count,
        encode.millis() / count,
        heats.getFirst().ours().millis() / heats.getLast().ours().millis());
  }
}
