package org.likeness.benchmarks.neural;

import static org.bytedeco.opencv.global.opencv_imgcodecs.IMREAD_COLOR;
import static org.bytedeco.opencv.global.opencv_imgcodecs.IMREAD_REDUCED_COLOR_4;

import ai.onnxruntime.OrtException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.likeness.FaceModel;
import org.likeness.batch.BatchEncoder;
import org.likeness.batch.Outcome;
import org.likeness.face.FaceChoice;
import org.likeness.face.FaceImage;
import org.likeness.face.FaceSearch;
import org.likeness.photo.Photo;
import org.likeness.work.Parallel;
import org.likeness.work.Progress;

/**
 * From a JPEG file to its template: the embedded model, or the model file that is named, beside
 * {@link NeuralPeer}. The peer decodes 12-megapixel photos at a quarter of their size, which is as
 * far as our detector shrinks them.
 */
public final class EncodeSpeed {
  private static final FaceSearch SEARCH = FaceSearch.of(FaceChoice.CENTER);
  private static final int CORES = Runtime.getRuntime().availableProcessors();

  private final FaceModel model;
  private final NeuralPeer peer;

  private EncodeSpeed(FaceModel model) throws OrtException {
    this.model = model;
    peer = new NeuralPeer(TestPhotos.SHARED.resolve("models"));
  }

  /** Prints the table, in about 45 seconds. */
  public static void main(String[] args) throws IOException, OrtException {
    EncodeSpeed speed =
        new EncodeSpeed(args.length > 0 ? FaceModel.read(Path.of(args[0])) : FaceModel.embedded());
    List<String> stages = new ArrayList<>();
    IO.println(
        "| Photos | Threads | Likeness, ms a photo | YuNet + MobileFaceNet | Times as fast |");
    IO.println("|---|---|---|---|---|");
    stages.add(speed.compare("LFW", TestPhotos.lfw(128), IMREAD_COLOR, 6));
    stages.add(
        speed.compare("12 megapixels", TestPhotos.twelveMegapixels(8), IMREAD_REDUCED_COLOR_4, 2));
    IO.println("\n| Photos | Decode, ms | Detect | Encode | " + CORES + " threads against 1 |");
    IO.println("|---|---|---|---|---|");
    stages.forEach(IO::println);
  }

  /** Prints the rows of the comparison, and returns the row of our stages. */
  private String compare(String name, List<Path> files, int flags, int warmUps) {
    BatchEncoder ours = new BatchEncoder(model, SEARCH, Progress.SILENT);
    // A photo that fails is cheap, so one that does must end the run.
    Supplier<?> encodeFiles = () -> ours.encode(files).stream().map(Outcome::value).toList();
    new Race().add("warm", CORES, encodeFiles).run(warmUps, 1, 1);
    List<Photo> photos = files.stream().map(Photo::read).toList();
    List<FaceImage> faces =
        photos.stream()
            .map(photo -> BatchEncoder.usableFace(model.finder(), photo, SEARCH).image())
            .toList();
    Race race =
        new Race()
            .add("decode", 1, () -> Parallel.map(files, file -> Photo.read(file).width()))
            .add(
                "detect", 1, () -> Parallel.map(photos, photo -> model.finder().one(photo, SEARCH)))
            .add("encode", 1, () -> model.encodeAll(faces));
    for (int threads : List.of(1, CORES)) {
      race.add("ours" + threads, threads, encodeFiles)
          .add(
              "peer" + threads,
              threads,
              () -> Parallel.map(files, file -> peer.encode(file, flags)));
    }
    ToDoubleFunction<String> ms = race.run(1, 5, files.size());
    for (int threads : List.of(1, CORES)) {
      double mine = ms.applyAsDouble("ours" + threads);
      double theirs = ms.applyAsDouble("peer" + threads);
      System.out.printf(
          Locale.ROOT,
          "| %s | %d | %.2f | %.2f | %.2f |%n",
          name,
          threads,
          mine,
          theirs,
          theirs / mine);
    }
    return String.format(
        Locale.ROOT,
        "| %s | %.2f | %.2f | %.2f | %.2f |",
        name,
        ms.applyAsDouble("decode"),
        ms.applyAsDouble("detect"),
        ms.applyAsDouble("encode"),
        ms.applyAsDouble("ours1") / ms.applyAsDouble("ours" + CORES));
  }
}
