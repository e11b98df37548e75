package org.likeness.cli.models;

import org.jspecify.annotations.Nullable;
import org.likeness.cli.console.Console;
import org.likeness.cli.console.Fields;
import org.likeness.cli.console.Subcommand;
import org.likeness.training.recipe.Parameter;
import org.likeness.training.recipe.Recipe;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code likeness recipes}. */
@Command(
    name = "recipes",
    description = {
      "Lists the recipes, or the parameters of one.",
      "The parameters are printed as a recipe file, to edit and pass to --recipe."
    })
public final class RecipesCommand extends Subcommand {
  @Parameters(arity = "0..1", paramLabel = "NAME|FILE", description = "The recipe to show.")
  private @Nullable String name;

  @Override
  protected void run(Console console) {
    if (name == null) {
      Recipe.names().forEach(each -> summarise(Recipe.named(each), console));
      console.note("See 'likeness recipes NAME' for a recipe's parameters.");
      return;
    }
    Recipe recipe = Recipe.load(name);
    print("recipe", recipe.name(), "The recipe that this one changes", "a recipe's name", console);
    for (Parameter each : Parameter.values()) {
      print(each.key(), recipe.text(each), each.description(), each.expects(), console);
    }
  }

  private static void summarise(Recipe recipe, Console console) {
    console.print(
        Fields.of("recipe", recipe.name()).with("settings", recipe.settings()),
        "%-17s %s".formatted(recipe.name(), recipe.summary()));
  }

  private static void print(
      String key, String value, String meaning, String takes, Console console) {
    console.print(
        Fields.of("parameter", key)
            .with("value", value)
            .with("meaning", meaning)
            .with("takes", takes),
        "# " + meaning + ". Takes " + takes + ".\n" + key + " = " + value + "\n\n");
  }
}
