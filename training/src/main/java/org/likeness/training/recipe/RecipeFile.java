package org.likeness.training.recipe;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.likeness.error.LikenessException;

/** The lines of a recipe file: {@code key = value} or {@code key: value}, with # for comments. */
record RecipeFile(String base, List<String> settings) {
  private static final int LIMIT = 1 << 20;

  static RecipeFile read(Path file) {
    String base = null;
    Map<Parameter, String> settings = new EnumMap<>(Parameter.class);
    List<String> lines = lines(file);
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).replaceAll("[\\uFEFF\\h]", " ").replaceAll("(^| )#.*", "").strip();
      if (line.isEmpty()) {
        continue;
      }
      String[] sides = line.split(" *[=:] *", 2);
      try {
        if (sides.length < 2) {
          throw new LikenessException(
              "\"" + line + "\" is no setting. Write key = value, or start the line with #.");
        }
        if (sides[0].equalsIgnoreCase("recipe") && base == null) {
          base = sides[1].replace("\"", "");
          continue;
        }
        Parameter parameter = Parameter.named(sides[0]);
        String value = parameter.check(sides[1]);
        if (parameter == Parameter.BSIF_FILTERS && !value.isEmpty()) {
          value = file.resolveSibling(value).toString();
        }
        if (settings.put(parameter, parameter.key() + "=" + value) != null) {
          throw new LikenessException(parameter.key() + " is set twice. Keep one.");
        }
      } catch (LikenessException e) {
        throw new LikenessException(file + ", line " + (i + 1) + ": " + e.getMessage(), e);
      }
    }
    if (base == null) {
      throw new LikenessException(
          file + " does not say which recipe it changes. Add a line such as \"recipe = cdlfd\".");
    }
    return new RecipeFile(base, List.copyOf(settings.values()));
  }

  private static List<String> lines(Path file) {
    try {
      if (Files.size(file) > LIMIT) {
        throw new LikenessException(file + " is over 1 MB, too large for a recipe file.");
      }
      return Files.readAllLines(file);
    } catch (CharacterCodingException e) {
      throw new LikenessException(file + " is not UTF-8 text. Save the recipe as UTF-8.", e);
    } catch (IOException e) {
      throw LikenessException.cannot("read", file, e);
    }
  }
}
