package org.likeness.cli.console;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.likeness.FaceModel;
import picocli.CommandLine.Option;

/** {@code --model}: which model a command uses. */
public final class ModelOption {
  @Option(
      names = "--model",
      order = 30,
      paramLabel = "FILE",
      description = "A trained model. Default: the embedded one.")
  private @Nullable Path file;

  /** Whether the user named a model. */
  public boolean isGiven() {
    return file != null;
  }

  /** Reads the model. */
  public FaceModel load() {
    return file == null ? FaceModel.embedded() : FaceModel.read(file);
  }
}
