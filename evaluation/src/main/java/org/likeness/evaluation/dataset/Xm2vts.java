package org.likeness.evaluation.dataset;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.likeness.error.LikenessException;
import org.likeness.evaluation.protocol.Development;
import org.likeness.evaluation.protocol.Fold;
import org.likeness.evaluation.protocol.Overlap;
import org.likeness.evaluation.protocol.Protocol;
import org.likeness.evaluation.trial.Trials;
import org.likeness.face.FaceSearch;
import org.likeness.photo.PersonPhoto;
import org.likeness.table.Row;
import org.likeness.table.Table;

/** XM2VTS under the Lausanne protocol: four sessions of two shots. */
final class Xm2vts {
  private static final List<String> ROLES =
      List.of("client", "evaluation-impostor", "test-impostor");
  private static final List<Integer> COUNTS = List.of(200, 25, 70);

  private Xm2vts() {}

  static Protocol protocol(DataSource source) {
    int lausanne = source.lausanne();
    if (lausanne != 1 && lausanne != 2) {
      throw new LikenessException("The Lausanne configuration is 1 or 2, not " + lausanne + ".");
    }
    ImageIndex index = new ImageIndex(source.data());
    List<PersonPhoto> enrolled = new ArrayList<>();
    List<PersonPhoto> evaluation = new ArrayList<>();
    List<PersonPhoto> test = new ArrayList<>();
    roles(source.list("xm2vts-subjects.csv"))
        .forEach(
            (person, role) -> {
              for (int session = 1; session <= 4; session++) {
                for (int shot = 1; shot <= 2; shot++) {
                  boolean trains = lausanne == 1 ? shot == 1 : session <= 2;
                  List<PersonPhoto> set =
                      switch (role) {
                        case "client" -> session == 4 ? test : trains ? enrolled : evaluation;
                        case "evaluation-impostor" -> evaluation;
                        default -> test;
                      };
                  set.add(index.photo(person, person + "_" + session + "_" + shot));
                }
              }
            });
    index.requireAll();
    Development development =
        new Development(
            Trials.claims("development", enrolled, evaluation), Development.Rule.EQUAL_ERROR, true);
    return new Protocol(
            "xm2vts",
            "XM2VTS, Lausanne "
                + "I".repeat(lausanne)
                + ": 200 clients train and enrol. The evaluation set, with 25 impostors, teaches the"
                + " score fusion and fixes the threshold at its equal-error point. The test is session"
                + " 4 and 70 other impostors.",
            Overlap.ENROLLED,
            source.framing(FaceSearch.DEFAULT),
            List.of(new Fold(enrolled, development, List.of(Trials.claims("", enrolled, test)))))
        .withSettings("size=160x190", "tan-triggs=false");
  }

  private static Map<String, String> roles(Path file) {
    Map<String, String> roles = new TreeMap<>();
    for (Row row : Table.read(file, "subject", "role").rows()) {
      String role = row.text("role").toLowerCase(Locale.ROOT);
      if (!ROLES.contains(role)) {
        throw row.error("the role must be one of " + String.join(", ", ROLES) + ".");
      }
      // A spreadsheet drops the zeros of 003.
      roles.put(String.format(Locale.ROOT, "%03d", (int) row.number("subject")), role);
    }
    List<Integer> counts =
        ROLES.stream().map(r -> Collections.frequency(roles.values(), r)).toList();
    if (!counts.equals(COUNTS)) {
      throw new LikenessException(
          "%s has %s subjects in the roles %s, not %s.".formatted(file, counts, ROLES, COUNTS));
    }
    return roles;
  }
}
