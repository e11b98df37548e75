package org.likeness.cli.gallery;

import java.nio.file.Path;
import java.util.List;
import org.likeness.batch.BatchEncoder;
import org.likeness.cli.console.Console;
import org.likeness.cli.console.Fields;
import org.likeness.cli.console.Verdicts;
import org.likeness.face.FaceSearch;
import org.likeness.gallery.Gallery;
import org.likeness.template.Comparison;
import org.likeness.work.Progress;

/** Checks that a photo shows the enrolled person that it claims to, and prints the verdict. */
public record ClaimReport(Console console, FaceSearch search, double fmr) {
  /** Checks one claim. */
  public void verify(Gallery gallery, Path photo, String person) {
    console.columns("photo", "person", "score", "fmr", "match", "verdict", "note");
    Fields claim = Fields.of("photo", photo).with("person", person);
    new BatchEncoder(gallery.model(), search, Progress.SILENT)
        .encode(List.of(photo))
        .getFirst()
        .handle(
            face -> {
              Comparison comparison = gallery.verify(person, face.template(), fmr);
              Fields result = Verdicts.fields(claim, comparison);
              String note = Verdicts.chosen(photo, face.found(), search.choice());
              console.print(result.withNote(note), Verdicts.text(comparison) + "\n" + note);
              if (!comparison.isMatch()) {
                console.noMatch();
              }
            },
            (_, failure) -> console.failure(claim, failure));
  }
}
