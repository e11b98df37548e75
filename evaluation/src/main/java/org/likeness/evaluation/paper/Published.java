package org.likeness.evaluation.paper;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.likeness.evaluation.protocol.Framing;
import org.likeness.evaluation.result.Evaluation;
import org.likeness.evaluation.result.Metric;
import org.likeness.evaluation.result.Result;
import org.likeness.evaluation.run.Variant;

/**
 * What a paper reports for one system. Immutable.
 *
 * @param source the headline metric, the data and the table
 * @param metrics in percent, by {@link Metric#key}; the headline comes first
 */
public record Published(
    String protocol, String source, Variant variant, Map<String, Double> metrics) {
  private static final String PLAIN = " signed-root=true neighbours=9 intra-norm=";
  private static final List<Published> ALL = new ArrayList<>();

  static {
    feret("VI", "lbp", 76.50, 97.00, 79.00, 66.00, 64.00);
    feret("VI", "dfd words=1000", 92.49, 96.07, 97.94, 89.20, 86.75);
    feret("VI", "dfd-vlad words=32", 94.24, 97.15, 98.97, 91.97, 88.89);
    feret("VI", "cdlfd-bow words=1000", 93.75, 97.91, 100, 89.47, 87.61);
    feret("VII", cdlfd(16, 1, false), 94.75, 98.58, 100, 92.39, 88.03);
    feret("VII", cdlfd(16, 2, false), 95.08, 98.49, 100, 93.35, 88.46);
    // The paper prints 98.55 for fb here and 89.89 for dup II below; its means say otherwise.
    feret("VII", cdlfd(16, 3, false), 95.11, 98.33, 100, 93.21, 88.89);
    feret("VII", cdlfd(16, 4, false), 94.90, 98.33, 100, 92.80, 88.46);
    feret("VII", cdlfd(16, 5, false), 94.72, 98.33, 100, 92.52, 88.03);
    feret("VII", cdlfd(32, 1, false), 92.69, 98.33, 100, 88.23, 84.19);
    feret("VII", cdlfd(32, 2, false), 94.71, 98.58, 100, 91.27, 88.89);
    feret("VII", cdlfd(32, 3, false), 95.18, 98.58, 100, 91.97, 90.17);
    feret("VI", cdlfd(32, 4, false), 95.25, 98.58, 100, 92.24, 90.17);
    feret("VII", cdlfd(32, 5, false), 95.14, 98.58, 100, 91.83, 90.17);
    feret("VIII", cdlfd(16, 3, true), 94.85, 98.41, 100, 92.94, 88.03);
    feret("VIII", cdlfd(32, 4, true), 94.95, 98.66, 100, 92.24, 88.89);
    double[] ar = {98.82, 99.16, 98.91, 98.74, 98.74, 99.07, 99.33, 99.33, 99.41, 99.07};
    for (int i = 0; i < ar.length; i++) {
      add("ar", "rank-1, AR, Table IX", cdlfd(i < 5 ? 16 : 32, i % 5 + 1, false), "rank1", ar[i]);
    }
    multiscale("mlbp", "lbp", 88.60, 0.87, 2.41, 0.98);
    multiscale("mlpq", "lpq", 91.27, 0.71, 0.81, 0.27);
    multiscale("mbsif", "bsif", 93.40, 0.94, 0.72, 0.28);
    multiscale("multiscale", "lbp,lpq,bsif", 93.03, 0.82, 0.31, 0.11);
  }

  /** The paper's figures for a result's system: on the same protocol if any, or else on its own. */
  public static Optional<Published> beside(String protocol, Result result) {
    return ALL.stream()
        .filter(published -> published.describes(result))
        .min(Comparator.comparing(published -> !published.protocol.equals(protocol)));
  }

  /** Whether an evaluation is of the paper's own protocol and data, in full. */
  public boolean isComparableWith(Evaluation evaluation) {
    return evaluation.whole()
        && protocol.equals(evaluation.protocol())
        && switch (protocol) {
          case "lfw-view2" -> evaluation.framing() instanceof Framing.Window;
          case "xm2vts" -> !evaluation.facts().getOrDefault("Protocol", "").contains("Lausanne II");
          default -> true;
        };
  }

  /** The figure that the paper leads with. */
  public double headline() {
    return metrics.values().iterator().next();
  }

  private boolean describes(Result result) {
    return variant.recipe().equals(result.recipe())
        && variant.settings().stream()
            .map(setting -> setting.split("=", 2))
            .allMatch(sides -> sides[1].equals(result.settings().get(sides[0])));
  }

  private static String cdlfd(int words, int nearest, boolean intra) {
    return "cdlfd words=" + words + " nearest=" + nearest + PLAIN + intra;
  }

  private static void feret(String table, String variant, double... rates) {
    String keys = "rank1 fb_rank1 fc_rank1 dup1_rank1 dup2_rank1";
    add("feret", "rank-1, FERET mean, Table " + table, variant, keys, rates);
  }

  private static void multiscale(
      String tuned, String descriptors, double mean, double error, double test, double dev) {
    for (String recipe : List.of(tuned, "multiscale-paper")) {
      String variant = recipe + " subspace=eda wccn=true descriptors=" + descriptors;
      add(
          "lfw-view2",
          "accuracy, LFW-a View 2, Table 2",
          variant,
          "accuracy accuracy_se",
          mean,
          error);
      add(
          "xm2vts",
          "total error, Lausanne I, Table 1",
          variant,
          "total_error development_error",
          test,
          dev);
    }
  }

  private static void add(
      String protocol, String source, String variant, String keys, double... values) {
    Map<String, Double> metrics = new LinkedHashMap<>();
    for (String key : keys.split(" ", -1)) {
      metrics.put(key, values[metrics.size()]);
    }
    ALL.add(
        new Published(
            protocol, source, Variant.parse(variant), Collections.unmodifiableMap(metrics)));
  }
}
