package org.likeness.cli.evaluate;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.FaceModel;
import org.likeness.error.LikenessException;
import org.likeness.evaluation.paper.PaperTables;
import org.likeness.evaluation.protocol.Protocol;
import org.likeness.evaluation.run.Candidate;
import org.likeness.evaluation.run.Variant;
import picocli.CommandLine.Option;

/** What to test. */
final class CandidateOptions {
  @Option(
      names = "--recipe",
      order = 10,
      paramLabel = "NAME|FILE",
      description = "A recipe to train and test. May be repeated.")
  private List<String> recipes = new ArrayList<>();

  @Option(
      names = "--table",
      order = 11,
      paramLabel = "NAME",
      description =
          "The recipes of a paper's table: cdlfd-6, -7, -8, -9, -figure-6, -claims; multiscale-1,"
              + " -2, -tuned, -claims. May be repeated.")
  private List<String> tables = new ArrayList<>();

  @Option(
      names = "--set",
      order = 12,
      paramLabel = "KEY=VALUE",
      description = "Change one parameter of every recipe. May be repeated.")
  private List<String> settings = new ArrayList<>();

  @Option(
      names = "--sweep",
      order = 13,
      paramLabel = "KEY=V1,V2",
      description = "Try each value. Several sweeps give every combination.")
  private List<String> sweeps = new ArrayList<>();

  @Option(
      names = "--model",
      order = 14,
      paramLabel = "FILE",
      description = "A ready model. May be repeated. Default: the embedded one, if no --recipe.")
  private List<Path> models = new ArrayList<>();

  boolean isGiven() {
    return trains() || !models.isEmpty();
  }

  boolean trains() {
    return !recipes.isEmpty() || !tables.isEmpty();
  }

  List<Candidate> candidates(Protocol protocol, @Nullable Integer seed) {
    if (!trains() && !(settings.isEmpty() && sweeps.isEmpty())) {
      throw new LikenessException("--set and --sweep change a recipe. Name one with --recipe.");
    }
    List<Variant> variants = new ArrayList<>();
    tables.forEach(table -> variants.addAll(PaperTables.rows(table)));
    recipes.forEach(recipe -> variants.add(new Variant(recipe, List.of())));
    List<String> common =
        Stream.concat(Stream.ofNullable(seed).map(n -> "seed=" + n), settings.stream()).toList();
    List<Candidate> all = new ArrayList<>(Variant.candidates(variants, common, sweeps, protocol));
    models.forEach(file -> all.add(new Candidate.Ready(file.toString(), FaceModel.read(file))));
    return all.isEmpty()
        ? List.of(new Candidate.Ready("the embedded model", FaceModel.embedded()))
        : all;
  }
}
