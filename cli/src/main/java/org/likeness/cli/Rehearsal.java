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

  /** Takes the folder of samples, an empty folder to write in, and "brief" or "full". */
  public static void main(String[] args) {
    String first = Path.of(args[0], "first-1.jpg").toString();
    String second = Path.of(args[0], "first-2.jpg").toString();
    String vectors = Path.of(args[1], "faces.npy").toString();
    String gallery = Path.of(args[1], "faces.db").toString();
    rehearse("verify", first, second);
    rehearse("verify", first, second, "--json");
    rehearse("detect", first, "--csv");
    rehearse("encode", first, "--out", vectors);
    // Every call pays for mapping the whole cache, so that of brief calls holds no more.
    if (args[2].equals("full")) {
      rehearse("enroll", first, "--name", "First", "--gallery", gallery);
      rehearse("identify", second, "--gallery", gallery, "--json");
    }
  }

  private static void rehearse(String... args) {
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    Commands.preloadModel(List.of(args));
    Main.run(List.of(args), nowhere, nowhere);
  }
}
