package org.likeness.evaluation.dataset;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.likeness.error.LikenessException;
import org.likeness.evaluation.protocol.Fold;
import org.likeness.evaluation.protocol.Overlap;
import org.likeness.evaluation.protocol.Protocol;
import org.likeness.evaluation.trial.PersonPair;
import org.likeness.evaluation.trial.Trials;
import org.likeness.face.FaceSearch;
import org.likeness.photo.PersonPhoto;
import org.likeness.table.Row;
import org.likeness.table.Table;

/** A user's CSV of photo pairs, with the columns {@code a}, {@code b} and {@code same}. */
final class OwnPairs {
  private record Line(Row row, Path a, Path b, boolean same) {}

  private OwnPairs() {}

  static Protocol protocol(DataSource source) {
    if (Lfw.isPairList(source.data())) {
      return Lfw.pairList(source);
    }
    List<Line> lines =
        Table.read(source.data(), "a", "b", "same").rows().stream()
            .map(r -> new Line(r, r.path("a").normalize(), r.path("b").normalize(), isSame(r)))
            .toList();
    long same = lines.stream().filter(Line::same).count();
    if (same == 0 || same == lines.size()) {
      throw new LikenessException(
          source.data() + " needs pairs of one person and pairs of two people.");
    }
    boolean byFolder =
        lines.stream().allMatch(line -> line.same() == folder(line.a()).equals(folder(line.b())));
    Function<Path, String> person = byFolder ? OwnPairs::folder : linked(lines);
    List<PersonPair> pairs = new ArrayList<>();
    for (Line line : lines) {
      PersonPhoto a = new PersonPhoto(person.apply(line.a()), line.a());
      PersonPhoto b = new PersonPhoto(person.apply(line.b()), line.b());
      if (!line.same() && a.person().equals(b.person())) {
        throw line.row().error("it says two people, but other lines make these photos one person.");
      }
      pairs.add(new PersonPair(a, b));
    }

    return new Protocol(
        "pairs",
        "The %d pairs of %s. ".formatted(pairs.size(), source.data().getFileName())
            + (byFolder
                ? "Each photo's folder is its person."
                : "The photos are not in one folder a person, so overlap with the training people"
                    + " may go unnoticed, unless the names of folders or files show it."),
        Overlap.NONE,
        source.framing(FaceSearch.DEFAULT),
        List.of(Fold.of(source.trainingPeople(), Trials.pairs("", pairs))));
  }

  private static boolean isSame(Row row) {
    String text = row.text("same");
    double number = Character.isDigit(text.charAt(0)) ? row.number("same") : Double.NaN;
    if (number == 0 || number == 1) {
      return number == 1;
    }
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true", "yes", "y", "same" -> true;
      case "false", "no", "n", "different" -> false;
      default -> throw row.error("column same holds \"" + text + "\". Write 1 or 0.");
    };
  }

  private static String folder(Path photo) {
    return PersonPhoto.inFolder(photo).person();
  }

  /** Photos that a chain of true pairs links are one person, named after one of them. */
  private static Function<Path, String> linked(List<Line> lines) {
    Map<Path, Path> parents = new HashMap<>();
    lines.stream()
        .filter(Line::same)
        .forEach(line -> parents.put(root(parents, line.b()), root(parents, line.a())));
    return photo -> root(parents, photo).toString();
  }

  private static Path root(Map<Path, Path> parents, Path photo) {
    Path at = photo;
    while (!parents.getOrDefault(at, at).equals(at)) {
      Path up = parents.getOrDefault(at, at);
      parents.put(at, parents.getOrDefault(up, up));
      at = up;
    }
    return at;
  }
}
