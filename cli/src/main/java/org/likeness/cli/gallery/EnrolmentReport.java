package org.likeness.cli.gallery;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.likeness.batch.Outcome;
import org.likeness.cli.console.Console;
import org.likeness.cli.console.Fields;
import org.likeness.cli.console.Verdicts;
import org.likeness.face.FaceChoice;
import org.likeness.gallery.Enrolment;
import org.likeness.gallery.GallerySize;

/** Prints what comes of each photo that is enrolled, and then sums up. Not thread-safe. */
final class EnrolmentReport {
  private final Console console;
  private final FaceChoice choice;
  private final Set<String> people = new HashSet<>();
  private final Set<List<String>> lookalikes = new HashSet<>();
  private final Map<String, Integer> skipped = new TreeMap<>();
  private int added;

  EnrolmentReport(Console console, FaceChoice choice) {
    this.console = console;
    this.choice = choice;
    console.columns("photo", "person", "id", "added", "lookalike", "note");
  }

  void add(Outcome<Enrolment> outcome) {
    outcome.handle(
        enrolment -> print(outcome.photo(), enrolment),
        (photo, failure) -> {
          skipped.merge(failure.reason().code(), 1, Integer::sum);
          console.failure(photo, failure);
        });
  }

  private void print(Path photo, Enrolment enrolment) {
    Fields result =
        Fields.of("photo", photo)
            .with("person", enrolment.person())
            .with("id", enrolment.id())
            .with("added", enrolment.added());
    if (enrolment.added()) {
      added++;
      people.add(enrolment.person());
    } else {
      skipped.merge("already enrolled", 1, Integer::sum);
    }
    if (enrolment.lookalike().isPresent()) {
      String other = enrolment.lookalike().get().person();
      result = result.with("lookalike", other);
      if (lookalikes.add(Stream.of(other, enrolment.person()).sorted().toList())) {
        console.note(
            "Warning: %s, enrolled as %s, also matches %s. If they are one person, merge them with `likeness gallery rename`."
                .formatted(photo, Wording.line(enrolment.person()), Wording.line(other)));
      }
    }
    String note = Verdicts.chosen(photo, enrolment.facesFound(), choice);
    console.print(result.withNote(note), note);
  }

  void summarise(GallerySize size) {
    StringJoiner text = new StringJoiner("\n");
    String whom = people.size() == 1 ? ": " + Wording.line(people.iterator().next()) : "";
    text.add("Enrolled " + Wording.text(new GallerySize(people.size(), added)) + whom + ".");
    if (!skipped.isEmpty()) {
      StringJoiner reasons = new StringJoiner(", ", "Skipped: ", ".");
      skipped.forEach((reason, count) -> reasons.add(count + " " + reason));
      text.add(reasons.toString());
    }
    console.summary(text.add("The gallery holds " + Wording.text(size) + ".").toString());
  }
}
