package org.likeness.evaluation.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.likeness.evaluation.metric.Identification;
import org.likeness.evaluation.metric.OperatingPoint;
import org.likeness.evaluation.metric.Scores;
import org.likeness.evaluation.metric.Search;
import org.likeness.evaluation.plot.Axis;
import org.likeness.evaluation.plot.Figure;
import org.likeness.evaluation.plot.Plot;
import org.likeness.evaluation.plot.Series;
import org.likeness.evaluation.plot.Xml;
import org.likeness.evaluation.result.Result;
import org.likeness.evaluation.trial.ScoredTrials;
import org.likeness.image.Point;
import org.likeness.work.Parallel;

/** The plots of one test. The scores of all folds are pooled. */
final class Curves {
  private static final int MOST_RANKS = 20;

  private final List<Result> results;
  private final int test;
  private final List<Scores> pooled;

  Curves(List<Result> results, int test) {
    this.results = results;
    this.test = test;
    pooled = Parallel.map(results, (Result result) -> pool(folds(result)));
  }

  private static Scores pool(List<ScoredTrials> folds) {
    return new Scores(
        folds.stream().flatMapToDouble(fold -> Arrays.stream(fold.select(true))).toArray(),
        folds.stream().flatMapToDouble(fold -> Arrays.stream(fold.select(false))).toArray());
  }

  private List<ScoredTrials> folds(Result result) {
    return result.folds().stream().map(fold -> fold.tests().get(test)).toList();
  }

  /** How many comparisons there are, in words. */
  String size() {
    Scores scores = pooled.getFirst();
    return Xml.format(
        "%,d genuine and %,d impostor comparisons", scores.genuineCount(), scores.impostorCount());
  }

  List<Figure> figures(Result featured) {
    double rarest = 100.0 / Math.max(1, pooled.getFirst().impostorCount());
    List<Series> det = lines(i -> steps(pooled.get(i), OperatingPoint::fnmr));
    double worst = pooled.stream().mapToDouble(s -> 100 * s.atFmr(0).fnmr()).max().orElseThrow();
    Axis misses =
        Axis.deviate("False non-match rate (%)", 100.0 / pooled.getFirst().genuineCount(), worst);
    String fmr = "False match rate (%)";
    List<Figure> figures = new ArrayList<>();
    figures.add(figure("det", new Plot("DET", Axis.deviate(fmr, rarest, 50), misses, det)));
    figures.add(
        figure(
            "roc",
            new Plot(
                "ROC",
                Axis.logarithmic(fmr, rarest),
                Axis.linear("True accepts (%)", Math.min(95, 100 - worst), 100),
                lines(i -> steps(pooled.get(i), OperatingPoint::trueAccepts)))));
    if (folds(featured).getFirst().trials().search()) {
      figures.add(figure("cmc", cmc()));
    }
    figures.add(figure("scores", distributions(featured)));
    return figures;
  }

  private Plot cmc() {
    int people = folds(results.getFirst()).getFirst().trials().references().size();
    int ranks = Math.min(MOST_RANKS, people);
    List<Series> lines =
        lines(
            i -> {
              List<Search> searches =
                  folds(results.get(i)).stream()
                      .flatMap(fold -> fold.identification().searches().stream())
                      .toList();
              double[] rates = new Identification(searches).cmc(ranks);
              return IntStream.range(0, ranks)
                  .mapToObj(k -> new Point(k + 1, 100 * rates[k]))
                  .toList();
            });
    double lowest = lines.stream().mapToDouble(l -> l.points().getFirst().y()).min().orElseThrow();
    List<Double> ticks =
        IntStream.rangeClosed(1, ranks)
            .filter(k -> ranks <= 10 || k == 1 || k == ranks || k % 5 == 0)
            .mapToObj(k -> (double) k)
            .toList();
    return new Plot(
        "CMC",
        new Axis("Rank", ticks, rank -> rank),
        Axis.linear("Identified (%)", Math.min(95, lowest), 100),
        lines);
  }

  private Plot distributions(Result result) {
    Scores scores = pooled.get(results.indexOf(result));
    var range =
        DoubleStream.concat(Arrays.stream(scores.genuine()), Arrays.stream(scores.impostor()))
            .summaryStatistics();
    Axis x =
        range.getCount() == 0
            ? Axis.linear("Score", 0, 1)
            : Axis.linear("Score", range.getMin(), range.getMax());
    double low = x.ticks().getFirst();
    double high = x.ticks().getLast();
    return new Plot(
        "Scores of " + result.label(),
        x,
        Axis.linear("Density, relative to the peak", 0, 1),
        List.of(
            Series.histogram("One person", scores.genuine(), low, high).reaching(1),
            Series.histogram("Two people", scores.impostor(), low, high).reaching(1)));
  }

  // Between two genuine scores only the FMR changes, so the curve is a staircase.
  private static List<Point> steps(Scores scores, ToDoubleFunction<OperatingPoint> height) {
    return Stream.concat(
            Stream.of(scores.at(Double.NEGATIVE_INFINITY)),
            scores.curve().stream()
                .flatMap(p -> Stream.of(p, scores.at(Math.nextUp(p.threshold())))))
        .map(point -> new Point(100 * point.fmr(), 100 * height.applyAsDouble(point)))
        .toList();
  }

  private List<Series> lines(IntFunction<List<Point>> points) {
    return IntStream.range(0, results.size())
        .mapToObj(i -> new Series(results.get(i).label(), points.apply(i), false))
        .toList();
  }

  private static Figure figure(String name, Plot plot) {
    return new Figure(name, "", plot.svg());
  }
}
