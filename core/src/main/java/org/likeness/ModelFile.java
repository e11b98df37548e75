package org.likeness;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ServiceLoader;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.jspecify.annotations.Nullable;
import org.likeness.detect.CascadeDetector;
import org.likeness.error.LikenessException;
import org.likeness.face.FaceDetector;
import org.likeness.pipeline.FaceEncoder;
import org.likeness.pipeline.Pipeline;
import org.likeness.store.AtomicFile;
import org.likeness.store.Fingerprint;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;
import org.likeness.store.Stage;
import org.likeness.store.StageReader;
import org.likeness.template.Calibration;
import org.likeness.template.Cohort;

/**
 * The model format: "LIKENESS", the format's version, the model's identity, its parts, and a
 * CRC-32C of all that. Numbers are little-endian.
 */
final class ModelFile {
  private static final int VERSION = 1;
  private static final long MAGIC =
      ByteBuffer.wrap("LIKENESS".getBytes(StandardCharsets.US_ASCII))
          .order(ByteOrder.LITTLE_ENDIAN)
          .getLong();
  private static final int HEADER = Long.BYTES + Integer.BYTES;

  /** The CRC-32C of any bytes that end in their own. */
  private static final long RESIDUE = 0x48674bc7L;

  private static final int LARGEST_STREAM = 256 << 20;

  private ModelFile() {}

  /** The identity of a model's templates: it covers the encoder and cohort, and nothing else. */
  static long identity(ModelParts parts) {
    ModelOutput out = new ModelOutput();
    writeStage(parts.encoder(), out);
    parts.cohort().write(out);
    return Fingerprint.of(out.written());
  }

  static void write(FaceModel model, Path file) {
    ModelParts parts = model.parts();
    ModelOutput out = new ModelOutput();
    out.wide(MAGIC);
    out.integer(VERSION);
    out.wide(model.id());
    out.optional(parts.detector(), ModelFile::writeStage);
    writeStage(parts.encoder(), out);
    parts.cohort().write(out);
    out.optional(parts.calibration(), Calibration::write);
    parts.provenance().write(out);
    out.integer(checksum(out.written()));
    AtomicFile.write(
        file,
        channel -> {
          ByteBuffer bytes = out.written();
          while (bytes.hasRemaining()) {
            channel.write(bytes);
          }
        });
  }

  static FaceModel read(Path file) {
    try (FileChannel channel = FileChannel.open(file);
        Arena arena = Arena.ofConfined()) {
      if (!Files.isRegularFile(file) || channel.size() > Integer.MAX_VALUE) {
        throw notAModel(file.toString());
      }
      return parse(
          channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), arena).asByteBuffer(),
          file.toString());
    } catch (IOException e) {
      throw LikenessException.cannot("read the model", file, e);
    }
  }

  static FaceModel parse(ByteBuffer bytes, String name) {
    if (bytes.limit() < HEADER + Integer.BYTES) {
      throw notAModel(name);
    }
    ModelInput in = new ModelInput(bytes);
    checkHeader(in, name);
    if (checksum(bytes.slice()) != RESIDUE) {
      throw damaged(name, null);
    }
    return readModel(in, name);
  }

  /** Parses as it reads, which spares a copy of the file. The checksum can then only come last. */
  static FaceModel parse(InputStream bytes, String name) throws IOException {
    CheckedInputStream checked = new CheckedInputStream(bytes, new CRC32C());
    ModelInput in = new ModelInput(checked, LARGEST_STREAM);
    checkHeader(in, name);
    FaceModel model = readModel(in, name);
    checked.transferTo(OutputStream.nullOutputStream());
    if (checked.getChecksum().getValue() != RESIDUE) {
      throw damaged(name, null);
    }
    return model;
  }

  private static void checkHeader(ModelInput in, String name) {
    if (in.wide() != MAGIC) {
      throw notAModel(name);
    }
    int version = in.integer();
    if (version > VERSION) {
      throw new LikenessException(
          "%s has model format %s, and this Likeness reads up to %s. Upgrade Likeness."
              .formatted(name, version, VERSION));
    }
  }

  private static FaceModel readModel(ModelInput in, String name) {
    try {
      long id = in.wide();
      return new FaceModel(
          id,
          new ModelParts(
              in.optional(from -> (FaceDetector) readStage(from, name)),
              (FaceEncoder) readStage(in, name),
              Cohort.read(in),
              in.optional(Calibration::read),
              Provenance.read(in)));
    } catch (BufferUnderflowException | IllegalArgumentException | ClassCastException e) {
      throw damaged(name, e);
    }
  }

  private static void writeStage(Stage stage, ModelOutput out) {
    out.text(stage.kind());
    stage.write(out);
  }

  private static Stage readStage(ModelInput in, String name) {
    String kind = in.text();
    if (kind.equals(CascadeDetector.KIND)) {
      return CascadeDetector.read(in);
    }
    if (kind.equals(Pipeline.KIND)) {
      return Pipeline.read(in);
    }
    for (StageReader reader :
        ServiceLoader.load(StageReader.class, ModelFile.class.getClassLoader())) {
      if (reader.kind().equals(kind)) {
        return reader.read(in);
      }
    }
    throw new LikenessException(
        name
            + " has a stage of kind \""
            + kind
            + "\", which nothing here can run. "
            + (kind.startsWith("onnx")
                ? "Add the likeness-onnx module."
                : "Add the module that made it."));
  }

  private static int checksum(ByteBuffer bytes) {
    CRC32C checksum = new CRC32C();
    checksum.update(bytes);
    return (int) checksum.getValue();
  }

  private static LikenessException notAModel(String name) {
    return new LikenessException(
        name + " is not a Likeness model. Name a file that `likeness train` or `wrap` wrote.");
  }

  private static LikenessException damaged(String name, @Nullable Throwable cause) {
    return new LikenessException(
        "The model " + name + " is damaged or cut short. Copy or train it again.", cause);
  }
}
