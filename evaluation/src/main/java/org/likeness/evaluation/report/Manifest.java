package org.likeness.evaluation.report;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.likeness.error.LikenessException;
import org.likeness.evaluation.protocol.TextLines;
import org.likeness.store.AtomicFile;

/** The list of a report's plots and score files, by which the next report clears them away. */
record Manifest(Path folder) {
  /** Only names that a report gives are ever deleted, whatever the list says. */
  private static final Pattern OURS =
      Pattern.compile("plots/[\\w-]+\\.svg|scores/[\\w-]+/[\\w-]+\\.csv");

  /**
   * Deletes the other files that were listed, and lists these. It comes before they are written, so
   * that a report that is killed halfway is cleared away too.
   *
   * @param keepScores whether earlier score files stay, since one may be this report's input
   */
  void replace(List<Path> files, boolean keepScores) {
    Path list = folder.resolve(".likeness-files");
    Set<String> current = new TreeSet<>();
    files.forEach(file -> current.add(folder.relativize(file).toString().replace('\\', '/')));
    List<String> earlier =
        Files.exists(list)
            ? TextLines.read(list).stream().filter(OURS.asMatchPredicate()).toList()
            : List.of();
    earlier.stream()
        .map(name -> folder.resolve(name).resolveSibling(""))
        .distinct()
        .filter(Files::isDirectory)
        .forEach(AtomicFile::removeLeftovers);
    try {
      for (String name : earlier) {
        if (keepScores && name.startsWith("scores/")) {
          current.add(name);
        } else if (!current.contains(name)) {
          Files.deleteIfExists(folder.resolve(name));
        }
      }
    } catch (IOException e) {
      throw LikenessException.cannot("write", folder, e);
    }
    AtomicFile.write(list, String.join("\n", current).getBytes(StandardCharsets.UTF_8));
  }
}
