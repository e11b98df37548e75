package org.likeness.cli.gallery;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.likeness.cli.console.Console;
import org.likeness.cli.console.Fields;
import org.likeness.cli.console.Verdicts;
import org.likeness.gallery.Candidate;
import org.likeness.gallery.IdentifiedFace;

/**
 * Prints who is in each photo.
 *
 * @param ranking whether people, too, are shown the candidates
 */
record IdentityReport(Console console, boolean ranking) {
  IdentityReport {
    console.columns(
        "photo", "x", "y", "width", "height", "person", "rank", "candidate", "score", "fmr");
  }

  void print(Path photo, List<IdentifiedFace> faces) {
    Fields named = Fields.of("photo", photo);
    List<Fields> objects = new ArrayList<>();
    List<Fields> rows = new ArrayList<>();
    StringJoiner text = new StringJoiner("\n");
    text.add(photo + ": " + Console.count(faces.size(), "face", "faces"));
    for (IdentifiedFace face : faces) {
      Fields who = Fields.of("box", face.box()).with("person", face.person().orElse(null));
      List<Fields> candidates = new ArrayList<>();
      text.add(line(face));
      for (Candidate candidate : face.candidates()) {
        Fields fields =
            Fields.of("person", candidate.person())
                .with("score", candidate.score())
                .with("fmr", candidate.fmr());
        candidates.add(fields);
        rows.add(
            named
                .with("scores", fields)
                .with("face", who)
                .with("rank", candidates.size())
                .with("candidate", candidate.person()));
        if (ranking) {
          text.add(
              "    "
                  + candidates.size()
                  + ". "
                  + Wording.line(candidate.person())
                  + scores(candidate));
        }
      }
      if (candidates.isEmpty()) {
        rows.add(named.with("face", who));
      }
      objects.add(who.with("candidates", candidates));
    }
    console.print(
        named.with("faces", objects), rows.isEmpty() ? List.of(named) : rows, text.toString());
  }

  private String line(IdentifiedFace face) {
    return "  %s: %s%s"
        .formatted(
            Wording.line(face.person().orElse("unknown")),
            Verdicts.text(face.box()),
            face.person().isEmpty() || ranking ? "" : scores(face.candidates().getFirst()));
  }

  private static String scores(Candidate candidate) {
    return String.format(Locale.ROOT, ", score %.3f, fmr %.2g", candidate.score(), candidate.fmr());
  }
}
