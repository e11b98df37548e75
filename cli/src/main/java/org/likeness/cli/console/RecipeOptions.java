package org.likeness.cli.console;

import java.util.ArrayList;
import java.util.List;
import org.likeness.training.recipe.Recipe;
import picocli.CommandLine.Option;

/** {@code --recipe} and {@code --set}: what to train. */
public final class RecipeOptions {
  @Option(
      names = "--recipe",
      order = 10,
      paramLabel = "NAME|FILE",
      description = "What to train: see 'likeness recipes'. Default: default.")
  private String recipe = "default";

  @Option(
      names = "--set",
      order = 11,
      paramLabel = "KEY=VALUE",
      description = "Change one parameter of the recipe. May be repeated.")
  private List<String> settings = new ArrayList<>();

  /** The recipe, checked. */
  public Recipe load() {
    return Recipe.load(recipe).with(settings);
  }
}
