package org.likeness.cli.evaluate;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.likeness.cli.console.FaceOptions;
import org.likeness.evaluation.dataset.DataSource;
import org.likeness.evaluation.dataset.Protocols;
import org.likeness.evaluation.protocol.Protocol;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Where a protocol's data is, and how much of it to run. */
final class DataOptions {
  @Option(
      names = "--data",
      order = 1,
      required = true,
      paramLabel = "DIR|FILE",
      description = "The images; for pairs and scores, the CSV file.")
  Path data;

  @Option(
      names = "--lists",
      order = 40,
      paramLabel = "DIR",
      description = "The protocol's lists, if they are not in --data.")
  private @Nullable Path lists;

  @Option(
      names = "--train",
      order = 41,
      paramLabel = "DIR|FILE",
      description = "pairs: a folder of people to train on. feret: another training list.")
  private @Nullable Path training;

  @Option(
      names = "--landmarks",
      order = 42,
      paramLabel = "FILE",
      description = "Align by these eyes or five landmarks, not by the detector.")
  private @Nullable Path landmarks;

  @Option(
      names = "--folds",
      order = 43,
      paramLabel = "N",
      description = "folder: the groups of people. Default: 2, or 1 for a ready model.")
  private @Nullable Integer folds;

  @Option(
      names = "--seed",
      order = 44,
      paramLabel = "N",
      description = "Seeds the recipes, and the split of a folder. Default: 1.")
  @Nullable Integer seed;

  @Option(
      names = "--lausanne",
      order = 45,
      paramLabel = "1|2",
      description = "xm2vts: the configuration. Default: 1.")
  private int lausanne = 1;

  @Option(
      names = "--development",
      order = 46,
      paramLabel = "FILE",
      description = "scores: fix the threshold on these other scores.")
  @Nullable Path development;

  @Option(
      names = "--max-folds",
      order = 47,
      paramLabel = "N",
      description = "Cut the protocol down to its first folds.")
  private int mostFolds = Integer.MAX_VALUE;

  @Option(
      names = "--max-people",
      order = 48,
      paramLabel = "N",
      description = "Cut the protocol down to its first training people.")
  private int mostPeople = Integer.MAX_VALUE;

  @Mixin private FaceOptions faces;

  Protocol protocol(String name, boolean trains) {
    DataSource source =
        new DataSource(
            data,
            lists,
            training,
            landmarks,
            faces.search(),
            Objects.requireNonNullElse(folds, trains ? 2 : 1),
            Objects.requireNonNullElse(seed, 1),
            lausanne);
    return Protocols.named(name, source).cutDown(mostFolds, mostPeople);
  }
}
