package org.likeness.benchmarks.gallery;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.likeness.FaceModel;
import org.likeness.batch.BatchEncoder;
import org.likeness.batch.EncodedFace;
import org.likeness.batch.Outcome;
import org.likeness.benchmarks.input.Checkout;
import org.likeness.benchmarks.input.YaleLight;
import org.likeness.face.FaceChoice;
import org.likeness.face.FaceSearch;
import org.likeness.gallery.Applicant;
import org.likeness.photo.PhotoFiles;
import org.likeness.store.AtomicFile;
import org.likeness.store.Fingerprint;
import org.likeness.store.ModelOutput;
import org.likeness.template.Template;
import org.likeness.training.detect.DetectorData;
import org.likeness.training.detect.MarkedPhoto;
import org.likeness.work.Progress;

/** The public sets that galleries are measured on. Their templates are cached under target/. */
public enum FaceSet {
  /** View 1's test people. The labelled person is the one in the middle. */
  LFW,
  ORL,
  /** The photos that are lit from within 25 degrees of the camera. */
  YALE_B;

  static final Path SCRATCH = Checkout.ROOT.resolve("target/gallery-benchmarks");

  /** Each person's templates. A photo that gives none is left out. */
  List<List<Template>> people(FaceModel model) throws IOException {
    ModelOutput detector = new ModelOutput();
    Objects.requireNonNull(model.parts().detector()).write(detector);
    String name = "%s-%x-%x.bin".formatted(this, model.id(), Fingerprint.of(detector.written()));
    Path cache = Files.createDirectories(SCRATCH).resolve(name);
    if (!Files.exists(cache)) {
      AtomicFile.write(cache, encode(model));
    }
    Map<String, List<Template>> people = new LinkedHashMap<>();
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(cache)));
    while (in.available() > 0) {
      people
          .computeIfAbsent(in.readUTF(), _ -> new ArrayList<>())
          .add(Template.fromBytes(in.readNBytes(in.readInt())));
    }
    return List.copyOf(people.values());
  }

  private byte[] encode(FaceModel model) throws IOException {
    List<Path> photos = photos();
    FaceSearch search = this == LFW ? FaceSearch.of(FaceChoice.CENTER) : FaceSearch.CROPPED;
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    int used = 0;
    for (Outcome<EncodedFace> face :
        new BatchEncoder(model, search, Progress.SILENT).encode(photos)) {
      if (face.isDone()) {
        byte[] template = face.value().template().toBytes();
        out.writeUTF(Applicant.fromFolder(face.photo()).person());
        out.writeInt(template.length);
        out.write(template);
        used++;
      }
    }
    System.out.printf("%s: encoded %d of %d photos%n", this, used, photos.size());
    return bytes.toByteArray();
  }

  /** The set's files. */
  public List<Path> photos() {
    return switch (this) {
      case LFW ->
          new DetectorData(Checkout.DATA).testFaces().stream().map(MarkedPhoto::file).toList();
      case ORL -> PhotoFiles.find(Checkout.DATA.resolve("orl")).photos();
      case YALE_B ->
          PhotoFiles.find(Checkout.DATA.resolve("yale-b")).photos().stream()
              .filter(photo -> YaleLight.degrees(photo) <= 25)
              .toList();
    };
  }
}
