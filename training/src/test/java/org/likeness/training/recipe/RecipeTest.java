package org.likeness.training.recipe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.error.LikenessException;

class RecipeTest {
  @TempDir Path folder;

  @Test
  void theMultiScaleRecipeHasThePapersThirteenDescriptors() {
    assertThat(Recipe.named("multiscale").blocks())
        .extracting(Block::name)
        .containsExactly(
            "lbp-2", "lbp-4", "lbp-6", "lbp-8", "lpq-5", "lpq-9", "lpq-13", "lpq-17", "bsif-7",
            "bsif-9", "bsif-11", "bsif-13", "bsif-15");
  }

  @Test
  void everyRecipeIsRebuiltFromItsOwnSettings() {
    for (String name : Recipe.names()) {
      Map<String, String> settings = Recipe.named(name).settings();
      assertThat(
              Recipe.named("cdlfd")
                  .with(settings.entrySet().stream().map(Object::toString).toList())
                  .settings())
          .isEqualTo(settings);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "cdlfd | words=0 | words cannot be \"0\"",
        "cdlfd | words=99999999999999999999 | whole number",
        "cdlfd | wrods=8 | no parameter \"wrods\"",
        "cdlfd | words | key=value",
        "cdlfd | words=2 | nearest=4 must be at most 2",
        "cdlfd | filters=25 | at most 24",
        "cdlfd | samplings=10 | at most 9",
        "cdlfd | power=0,5 | decimal point",
        "cdlfd | power=NaN | power cannot be",
        "cdlfd | size=128 | WIDTHxHEIGHT",
        "cdlfd | words=4000 | past the limit",
        "dfd | signed-root=true | own-center",
        "multiscale | lpq.windows=5,8 | odd",
        "multiscale | size=20x20 | without a pixel",
        "multiscale | descriptors=sift | descriptors cannot be"
      })
  void anImpossibleParameterIsNamed(String recipe, String setting, String message) {
    assertThatThrownBy(() -> Recipe.named(recipe).with(setting))
        .isInstanceOf(LikenessException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aFileAsPeopleTypeItGivesTheSameRecipe() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("mine.recipe"),
            "\uFEFF# Mine\r\n\r\nRecipe: CDLFD\r\n  Words = 16   # fewer\r\nINTRA_NORM\t=\tYes\r\nsize = \"120 × 165\"\r\nrank-weights = 1, 0.5, 0.3, 0.1");
    assertThat(Recipe.load(file.toString()))
        .isEqualTo(
            Recipe.named("cdlfd")
                .with("words=16", "intra-norm=true", "size=120x165", "rank-weights=1,0.5,0.3,0.1"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "words = 16 | which recipe",
        "recipe = cdlfd/words = 16/words = 8 | line 3: words is set twice",
        "recipe = cdlfd//words 16 | line 3",
        "recipe = sift | no recipe"
      })
  void anUnclearFileIsRefusedWithItsLine(String lines, String message) throws IOException {
    Path file = Files.writeString(folder.resolve("mine.recipe"), lines.replace('/', '\n'));
    assertThatThrownBy(() -> Recipe.read(file))
        .hasMessageContaining("mine.recipe")
        .hasMessageContaining(message);
  }
}
