package org.likeness.onnx.network;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.likeness.error.LikenessException;

/** An ONNX file. The runtime is started when it is first needed. Thread-safe. */
public final class Network {
  /** A model file holds 2 GB; the largest published face encoders have a third of this. */
  private static final long MAX_BYTES = 1_000_000_000;

  private final String name;
  private final byte[] bytes;
  private @Nullable Session session;

  /** A network of these bytes, which are not copied. Messages call it {@code name}. */
  public Network(String name, byte[] bytes) {
    this.name = name;
    this.bytes = bytes;
  }

  /** Reads a file. */
  public static Network read(Path file) {
    try {
      if (Files.size(file) > MAX_BYTES) {
        throw new LikenessException(file + " is over the limit of 1 GB for a network.");
      }
      return new Network(file.toString(), Files.readAllBytes(file));
    } catch (IOException e) {
      throw LikenessException.cannot("read the network", file, e);
    }
  }

  /** What messages call it. */
  public String name() {
    return name;
  }

  /** The file's bytes. Do not write to them. */
  public byte[] bytes() {
    return bytes;
  }

  /** Its only input. */
  public Port input() {
    List<Port> inputs = session().inputs();
    if (inputs.size() != 1 || !inputs.getFirst().isImage()) {
      throw new LikenessException(
          name
              + " has the wrong inputs: it takes "
              + inputs
              + ", and a face network takes one image of floats, 1×3×height×width.");
    }
    return inputs.getFirst();
  }

  /** Its outputs. */
  public List<Port> outputs() {
    return session().outputs();
  }

  /** Each output's values by its name, computed on the calling thread. */
  public Map<String, float[]> run(Planes image) {
    return session().run(image);
  }

  private synchronized Session session() {
    if (session == null) {
      try {
        session = new Session(name, bytes);
      } catch (NoClassDefFoundError | UnsatisfiedLinkError | ExceptionInInitializerError e) {
        throw new LikenessException(
            "ONNX Runtime is missing or cannot start here ("
                + e
                + "). Neural models need its jar, a temporary folder that allows programs, and"
                + " Linux, Windows on x64 or macOS on ARM.",
            e);
      }
    }
    return session;
  }
}
