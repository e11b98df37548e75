package org.likeness.cli;

import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;

/**
 * Runs the everyday commands on the sample photos, so that Java can record what they load. The
 * launcher makes its start-up cache from that record.
 */
public final class Rehearsal {
  private Rehearsal() {}

  /** Takes the folder of samples, and an empty folder to write in. */
  public static void main(String[] args) {
    String first = Path.of(args[0], "first-1.jpg").toString();
    String second = Path.of(args[0], "first-2.jpg").toString();
    String vectors = Path.of(args[1], "faces.npy").toString();
    String gallery = Path.of(args[1], "faces.db").toString();
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    for (List<String> call :
        List.of(
            List.of("verify", first, second),
            List.of("verify", first, second, "--json"),
            List.of("detect", first, "--csv"),
            List.of("encode", first, "--out", vectors),
            List.of("enroll", first, "--name", "First", "--gallery", gallery),
            List.of("identify", second, "--gallery", gallery, "--json"),
            List.of("--help"))) {
      Main.run(call, nowhere, nowhere);
    }
  }
}
