package org.likeness.cli.faces;

import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import org.likeness.FaceModel;
import org.likeness.batch.BatchEncoder;
import org.likeness.batch.EncodedFace;
import org.likeness.batch.EncodedPair;
import org.likeness.batch.Outcome;
import org.likeness.batch.PhotoPair;
import org.likeness.cli.console.Console;
import org.likeness.cli.console.Fields;
import org.likeness.cli.console.Verdicts;
import org.likeness.error.LikenessException;
import org.likeness.error.PhotoException;
import org.likeness.face.FaceSearch;
import org.likeness.table.Row;
import org.likeness.table.Table;
import org.likeness.template.Calibration;
import org.likeness.template.Comparison;

/** Compares pairs of photos, and prints what came of each. */
record PairReport(Console console, FaceModel model, FaceSearch search, double fmr) {
  PairReport {
    Calibration.checkRate(fmr);
    console.columns("a", "b", "score", "fmr", "match", "verdict", "note");
  }

  void single(PhotoPair pair) {
    print(
        encode(List.of(pair)).getFirst(),
        Fields.of("a", pair.a()).with("b", pair.b()),
        comparison -> {
          if (!comparison.isMatch()) {
            console.noMatch();
          }
          return Verdicts.text(comparison);
        });
  }

  void table(Table table) {
    if (table.rows().isEmpty()) {
      throw new LikenessException(table.file() + " lists no pairs under its header.");
    }
    Iterator<EncodedPair> encoded =
        encode(
                table.rows().stream()
                    .map(row -> new PhotoPair(row.path("a"), row.path("b")))
                    .toList())
            .iterator();
    for (Row row : table.rows()) {
      String a = row.text("a");
      String b = row.text("b");
      print(
          encoded.next(),
          Fields.of("a", a).with("b", b),
          comparison ->
              String.format(
                  Locale.ROOT,
                  "%-9s  score %7.3f  fmr %.1e  %s  %s",
                  comparison.verdict().code(),
                  comparison.score(),
                  comparison.fmr(),
                  a,
                  b));
    }
    int failed = console.failures();
    if (failed > 0) {
      console.note(
          failed + " of " + Console.count(table.rows().size(), "pair", "pairs") + " failed.");
    }
  }

  private List<EncodedPair> encode(List<PhotoPair> pairs) {
    return EncodedPair.of(pairs, new BatchEncoder(model, search, console.progress()));
  }

  private void print(EncodedPair pair, Fields names, Function<Comparison, String> text) {
    try {
      Comparison comparison = pair.compare(model, fmr);
      Fields result = Verdicts.fields(names, comparison);
      StringJoiner note = new StringJoiner(" ");
      for (Outcome<EncodedFace> side : List.of(pair.a(), pair.b())) {
        if (side.value().found() > 1) {
          note.add(Verdicts.chosen(side.photo(), side.value().found(), search.choice()));
        }
      }
      console.print(result.withNote(note.toString()), text.apply(comparison) + "\n" + note);
    } catch (PhotoException e) {
      console.failure(names, e);
    }
  }
}
