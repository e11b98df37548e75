package org.likeness.evaluation.paper;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.likeness.error.LikenessException;
import org.likeness.evaluation.run.Variant;

/** The rows of each experiment in the two papers. Thread-safe. */
public final class PaperTables {
  private static final Map<String, List<String>> ALL = new LinkedHashMap<>();

  static {
    List<String> codebooks =
        Stream.of(16, 32)
            .flatMap(k -> Stream.of(1, 2, 3, 4, 5).map(kc -> "cdlfd words=" + k + " nearest=" + kc))
            .toList();
    List<String> asWritten =
        Stream.of(" descriptors=lbp", " descriptors=lpq", " descriptors=bsif", "")
            .map(only -> "multiscale-paper" + only)
            .toList();
    ALL.put("cdlfd-6", List.of("lbp", "dfd", "dfd-vlad", "cdlfd-bow", "cdlfd"));
    ALL.put("cdlfd-7", codebooks);
    ALL.put(
        "cdlfd-8",
        List.of(
            "cdlfd words=16 nearest=3 intra-norm=true",
            "cdlfd words=16 nearest=3",
            "cdlfd intra-norm=true",
            "cdlfd"));
    ALL.put("cdlfd-9", codebooks);
    ALL.put("cdlfd-figure-6", List.of("cdlfd", "cdlfd-bow words=32"));
    ALL.put("cdlfd-claims", List.of("cdlfd", "cdlfd signed-root=false", "cdlfd neighbours=16"));
    ALL.put("multiscale-1", asWritten);
    ALL.put("multiscale-2", asWritten);
    ALL.put("multiscale-tuned", List.of("mlbp", "mlpq", "mbsif", "multiscale"));
    ALL.put(
        "multiscale-claims",
        Stream.of("eda", "lda")
            .flatMap(
                s -> Stream.of(true, false).map(w -> "multiscale subspace=" + s + " wccn=" + w))
            .toList());
  }

  private PaperTables() {}

  /** The rows of a table, such as {@code cdlfd-6} for that paper's Table VI. */
  public static List<Variant> rows(String table) {
    List<String> rows = ALL.get(table.toLowerCase(Locale.ROOT));
    if (rows == null) {
      throw new LikenessException(
          "There is no table " + table + ". Choose from " + String.join(", ", ALL.keySet()) + ".");
    }
    return rows.stream().map(Variant::parse).toList();
  }
}
