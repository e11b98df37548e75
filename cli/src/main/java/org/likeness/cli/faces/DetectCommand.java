package org.likeness.cli.faces;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.batch.PhotoBatch;
import org.likeness.cli.console.Console;
import org.likeness.cli.console.Fields;
import org.likeness.cli.console.ModelOption;
import org.likeness.cli.console.SearchOptions;
import org.likeness.cli.console.Subcommand;
import org.likeness.cli.console.Verdicts;
import org.likeness.face.Box;
import org.likeness.face.Face;
import org.likeness.face.FaceFinder;
import org.likeness.face.FaceSearch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code likeness detect}. */
@Command(name = "detect", description = "Finds the faces in photos.")
public final class DetectCommand extends Subcommand {
  private static final List<String> POINTS =
      List.of("left_eye", "right_eye", "nose", "left_mouth", "right_mouth");

  @Parameters(arity = "1..*", paramLabel = "PATH", description = "Photos, and folders of them.")
  private List<Path> paths;

  @Option(
      names = "--draw",
      order = 1,
      paramLabel = "DIR",
      description = "Save a copy of each photo here, with its faces marked.")
  private @Nullable Path draw;

  @Option(
      names = "--crops",
      order = 2,
      paramLabel = "DIR",
      description = "Save each face here, aligned, at 224x224 pixels.")
  private @Nullable Path crops;

  @Mixin private ModelOption model;
  @Mixin private SearchOptions faces;

  @Override
  protected void run(Console console) {
    FaceFinder finder = model.load().finder();
    FaceSearch search = faces.search();
    List<Path> photos = console.photos(paths);
    FacePictures pictures = new FacePictures(draw, crops);
    console.columns(
        Stream.concat(
                Stream.of("photo", "x", "y", "width", "height", "confidence"),
                POINTS.stream().flatMap(point -> Stream.of(point + "_x", point + "_y")))
            .toArray(String[]::new));
    new PhotoBatch(photos, "Detecting", console.progress())
        .forEach(
            (path, photo) -> {
              List<Face> found = finder.all(photo, search);
              pictures.save(path, photo, found);
              return found;
            },
            outcome ->
                outcome.handle(found -> print(outcome.photo(), found, console), console::failure));
    console.noteFailures(photos.size());
  }

  private static void print(Path photo, List<Face> found, Console console) {
    Fields named = Fields.of("photo", photo);
    List<Fields> objects = new ArrayList<>();
    List<Fields> rows = new ArrayList<>();
    StringBuilder text =
        new StringBuilder(photo + ": " + Console.count(found.size(), "face", "faces"));
    for (Face face : found) {
      Box box = face.box();
      Fields fields = Fields.of("box", box).with("confidence", (float) face.confidence());
      objects.add(fields.with("landmarks", face.landmarks()));
      for (int i = 0; i < POINTS.size(); i++) {
        fields = fields.with(POINTS.get(i), face.landmarks().points().get(i));
      }
      rows.add(named.with("face", fields));
      text.append(
          String.format(
              Locale.ROOT, "%n  %s, confidence %.2f", Verdicts.text(box), face.confidence()));
    }
    console.print(
        named.with("faces", objects), rows.isEmpty() ? List.of(named) : rows, text.toString());
  }
}
