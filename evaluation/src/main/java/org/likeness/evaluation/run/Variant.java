package org.likeness.evaluation.run;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.likeness.error.LikenessException;
import org.likeness.evaluation.protocol.Protocol;
import org.likeness.training.recipe.Recipe;

/**
 * A recipe with some changes. Immutable.
 *
 * @param recipe a name or a file
 * @param settings each {@code key=value}
 */
public record Variant(String recipe, List<String> settings) {
  private static final int MOST = 1000;

  /** Copies the settings. */
  public Variant {
    settings = List.copyOf(settings);
  }

  /** Reads a recipe's name and its settings, between spaces. */
  public static Variant parse(String text) {
    List<String> words = List.of(text.split(" ", -1));
    return new Variant(words.getFirst(), words.subList(1, words.size()));
  }

  /**
   * One candidate for each variant with each combination of the sweeps' values, less any repeats.
   * Settings apply in this order: the protocol's, the common ones, the variant's, the sweeps'.
   *
   * @param sweeps each {@code key=v1,v2}; the items of a value that is a list are joined by +
   */
  public static List<Candidate> candidates(
      List<Variant> variants, List<String> common, List<String> sweeps, Protocol protocol) {
    List<Variant> all = variants;
    for (String sweep : sweeps) {
      all = all.stream().flatMap(variant -> variant.sweep(sweep)).toList();
      if (all.size() > MOST) {
        throw new LikenessException("The sweeps give over " + MOST + " recipes. Sweep fewer.");
      }
    }
    Map<Recipe, Candidate> candidates = new LinkedHashMap<>();
    for (Variant variant : all) {
      boolean published =
          Recipe.names().contains(variant.recipe) && !variant.recipe.equals("default");
      Recipe recipe =
          Recipe.load(variant.recipe)
              .with(
                  Stream.of(
                          published ? protocol.settings() : List.<String>of(),
                          common,
                          variant.settings)
                      .flatMap(List::stream)
                      .toList());
      candidates.putIfAbsent(recipe, new Candidate.Untrained(variant.label(), recipe));
    }
    return List.copyOf(candidates.values());
  }

  private Stream<Variant> sweep(String sweep) {
    String[] sides = sweep.split("=", 2);
    if (sides.length < 2) {
      throw new LikenessException(
          "\"" + sweep + "\" is no sweep. Write key=v1,v2, as in words=16,32.");
    }
    return Stream.of(sides[1].split(",", -1))
        .map(value -> Stream.concat(settings.stream(), Stream.of(sides[0] + "=" + value.strip())))
        .map(more -> new Variant(recipe, more.toList()));
  }

  private String label() {
    return (recipe + " " + String.join(" ", settings)).strip();
  }
}
