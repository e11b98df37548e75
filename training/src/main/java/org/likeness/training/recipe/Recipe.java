package org.likeness.training.recipe;

import java.io.File;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.likeness.error.LikenessException;
import org.likeness.image.Grid;

/**
 * What to train: a value for every {@link Parameter}. A recipe that exists is valid. Immutable and
 * thread-safe.
 */
public final class Recipe {
  private final String name;
  private final Map<Parameter, String> values;

  private Recipe(String name, Map<Parameter, String> values) {
    this.name = name;
    this.values = values;
  }

  /** The names that {@link #named} takes. */
  public static List<String> names() {
    return List.copyOf(NamedRecipes.ALL.keySet());
  }

  /** One of the built-in recipes. */
  public static Recipe named(String name) {
    String plain = name.strip().toLowerCase(Locale.ROOT);
    String changes = NamedRecipes.ALL.get(plain);
    if (changes == null) {
      throw new LikenessException(
          "There is no recipe or recipe file \""
              + name
              + "\". The recipes are "
              + String.join(", ", names())
              + ".");
    }
    Map<Parameter, String> standard = new EnumMap<>(Parameter.class);
    for (Parameter parameter : Parameter.values()) {
      standard.put(parameter, parameter.standard());
    }
    return new Recipe(plain, standard).with(changes.split(" ", -1));
  }

  /** A built-in recipe, or else the recipe file of that name. */
  public static Recipe load(String nameOrFile) {
    return names().contains(nameOrFile) || !new File(nameOrFile).isFile()
        ? named(nameOrFile)
        : read(Path.of(nameOrFile));
  }

  /** A file of {@code key = value} lines, one of which names the {@code recipe} that it changes. */
  public static Recipe read(Path file) {
    RecipeFile content = RecipeFile.read(file);
    try {
      return named(content.base()).with(content.settings());
    } catch (LikenessException e) {
      throw new LikenessException(file + ": " + e.getMessage(), e);
    }
  }

  /** This recipe with some {@code key=value} settings changed. */
  public Recipe with(String... settings) {
    return with(List.of(settings));
  }

  /** This recipe with some {@code key=value} settings changed. */
  public Recipe with(List<String> settings) {
    Map<Parameter, String> changed = new EnumMap<>(values);
    for (String setting : settings) {
      String[] sides = setting.split("=", 2);
      if (sides.length < 2) {
        throw new LikenessException(
            "\"" + setting + "\" is no setting. Write key=value, as in words=16.");
      }
      Parameter parameter = Parameter.named(sides[0]);
      changed.put(parameter, parameter.check(sides[1]));
    }
    Recipe recipe = new Recipe(name, changed);
    RecipeChecks.check(recipe);
    return recipe;
  }

  /** The name of the built-in recipe that this one is, or changes. */
  public String name() {
    return name;
  }

  /** Every parameter's value, by its key. */
  public Map<String, String> settings() {
    Map<String, String> settings = new LinkedHashMap<>();
    values.forEach((parameter, value) -> settings.put(parameter.key(), value));
    return Collections.unmodifiableMap(settings);
  }

  /** Each descriptor at each of its scales. */
  public List<Block> blocks() {
    return Rule.items(text(Parameter.DESCRIPTORS)).stream()
        .flatMap(item -> Block.expand(item, this).stream())
        .distinct()
        .toList();
  }

  /** Whether it describes places, which only landmarks can find, even in a cropped face. */
  public boolean needsLandmarks() {
    return blocks().stream().anyMatch(block -> block.place() != null);
  }

  /** What the built-in recipe of this name is, in a line. */
  public String summary() {
    return NamedRecipes.summary(name);
  }

  /** A value as it is written. */
  public String text(Parameter parameter) {
    return Objects.requireNonNull(values.get(parameter));
  }

  /** Whether a parameter has this value. */
  public boolean is(Parameter parameter, String value) {
    return text(parameter).equals(value);
  }

  /** The value of a flag. */
  public boolean flag(Parameter parameter) {
    return is(parameter, "true");
  }

  /** The value of a whole number. */
  public int integer(Parameter parameter) {
    return Integer.parseInt(text(parameter));
  }

  /** The value of a number. */
  public double real(Parameter parameter) {
    return Double.parseDouble(text(parameter));
  }

  /** The values of a list of numbers. */
  public List<Double> reals(Parameter parameter) {
    return Rule.items(text(parameter)).stream().map(Double::valueOf).toList();
  }

  /** The value of a grid. */
  public Grid grid(Parameter parameter) {
    return new Grid(side(parameter, 0), side(parameter, 1));
  }

  /** The crop's width in pixels. */
  public int width() {
    return side(Parameter.SIZE, 0);
  }

  /** The crop's height in pixels. */
  public int height() {
    return side(Parameter.SIZE, 1);
  }

  private int side(Parameter parameter, int index) {
    return Integer.parseInt(text(parameter).split("x", -1)[index]);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Recipe recipe
        && name.equals(recipe.name)
        && values.equals(recipe.values);
  }

  @Override
  public int hashCode() {
    return settings().hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
