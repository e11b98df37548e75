package org.likeness.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.likeness.error.LikenessException;

/**
 * What {@code tools/benchmark} was asked for. Immutable.
 *
 * @param options for each section's JVM
 */
record Request(List<Section> sections, List<String> options, boolean write) {
  static final String USAGE =
      """
      Usage: tools/benchmark [OPTION]... [SECTION]...
        --write          also put the tables into docs/speed.md
        --long           also time the largest batches through Java and HTTP
        --smoke          tiny sizes, to see that it runs
        --model=FILE     measure this model in place of the embedded one
        --installed=DIR  call the command line of this unpacked archive
      Sections, by default all:\s"""
          + Stream.of(Section.values()).map(Section::toString).collect(Collectors.joining(" "));

  static Request parse(List<String> words) {
    List<Section> sections = new ArrayList<>();
    List<String> options = new ArrayList<>();
    for (String word : words) {
      if (word.equals("--smoke") || word.equals("--long")) {
        options.add("-Deffort=" + word.substring(2).toUpperCase(Locale.ROOT));
      } else if (word.startsWith("--model=") || word.startsWith("--installed=")) {
        options.add("-D" + word.substring(2));
      } else if (!word.equals("--write")) {
        sections.add(Section.named(word));
      }
    }
    boolean write = words.contains("--write");
    if (write && words.stream().anyMatch(w -> w.equals("--smoke") || w.startsWith("--model="))) {
      throw new LikenessException(
          "The docs hold the embedded model's real figures, so --write takes no --smoke or --model.");
    }
    return new Request(sections.isEmpty() ? List.of(Section.values()) : sections, options, write);
  }
}
