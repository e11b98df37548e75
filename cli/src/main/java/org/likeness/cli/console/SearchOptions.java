package org.likeness.cli.console;

import org.likeness.face.FaceChoice;
import org.likeness.face.FaceSearch;
import picocli.CommandLine.Option;

/** The options of a command that takes every face in a photo. */
public class SearchOptions {
  @Option(
      names = "--cropped",
      order = 50,
      description = "Each image is already one cropped face: no detection.")
  private boolean cropped;

  @Option(
      names = "--min-face",
      order = 52,
      paramLabel = "PIXELS",
      description = "The smallest face to look for. Default: it grows with the photo.")
  private int minFace;

  /** How to get from a photo to its faces. */
  public FaceSearch search() {
    return new FaceSearch(cropped, choice(), minFace);
  }

  FaceChoice choice() {
    return FaceChoice.DOMINANT;
  }
}
