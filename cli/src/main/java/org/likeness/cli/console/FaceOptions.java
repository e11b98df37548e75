package org.likeness.cli.console;

import org.likeness.face.FaceChoice;
import picocli.CommandLine.Option;

/** The options of a command that needs one face from each photo. */
public final class FaceOptions extends SearchOptions {
  @Option(
      names = "--face",
      order = 51,
      paramLabel = "largest|center",
      description = "Which of several faces to use. Default: one that clearly stands out.")
  private FaceChoice choice = FaceChoice.DOMINANT;

  @Override
  FaceChoice choice() {
    return choice;
  }
}
