package org.likeness.evaluation.dataset;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.likeness.error.LikenessException;
import org.likeness.evaluation.protocol.Development;
import org.likeness.evaluation.protocol.Fold;
import org.likeness.evaluation.protocol.Framing;
import org.likeness.evaluation.protocol.Overlap;
import org.likeness.evaluation.protocol.Protocol;
import org.likeness.evaluation.protocol.TextLines;
import org.likeness.evaluation.trial.PersonPair;
import org.likeness.evaluation.trial.Trials;
import org.likeness.face.FaceChoice;
import org.likeness.face.FaceSearch;
import org.likeness.photo.PersonPhoto;
import org.likeness.photo.Photo;

/** Labeled Faces in the Wild, and its aligned grey copy LFW-a, under the unrestricted protocol. */
final class Lfw {
  private static final Framing ALIGNED = new Framing.Window(80, 60, 90, 130);

  /**
   * LFW files two photos under two names each. Nothing is learned from them, lest one be tested.
   */
  private static final Set<String> FILED_TWICE =
      Set.of("Bart_Hendricks", "Ricky_Ray", "Carlos_Beltran", "Raul_Ibanez");

  private final DataSource source;
  private final ImageIndex index;

  private Lfw(DataSource source, Path images) {
    this.source = source;
    index = new ImageIndex(images);
  }

  static Protocol view1(DataSource source) {
    Lfw lfw = new Lfw(source, source.data());
    List<PersonPhoto> training = learnable(lfw.people("peopleDevTrain.txt", 1).getFirst());
    List<PersonPhoto> test = lfw.people("peopleDevTest.txt", 1).getFirst();
    Trials pairs = lfw.pairs("pairsDevTest.txt", 1).getFirst();
    lfw.index.requireAll();
    return new Protocol(
        "lfw-view1",
        "LFW View 1: the people of peopleDevTrain.txt train. The tests are pairsDevTest.txt, and"
            + " all pairs of the people of peopleDevTest.txt with at most 8 photos each. Each half"
            + " of the test people is decided at the threshold that is best for the other half.",
        Overlap.NONE,
        lfw.framing(test),
        List.of(Fold.of(training, pairs, Trials.allPairs("all_pairs", test))));
  }

  static Protocol view2(DataSource source) {
    Lfw lfw = new Lfw(source, source.data());
    List<List<PersonPhoto>> people =
        lfw.people("people.txt", 10).stream().map(Lfw::learnable).toList();
    List<Trials> pairs = lfw.pairs("pairs.txt", 10);
    lfw.index.requireAll();
    List<Fold> folds = new ArrayList<>();
    for (int test = 0; test < 10; test++) {
      int next = (test + 1) % 10;
      List<PersonPhoto> training = new ArrayList<>();
      for (int other = 0; other < 10; other++) {
        training.addAll(other == test || other == next ? List.of() : people.get(other));
      }
      Trials heldOut = Trials.allPairs("development", people.get(next));
      folds.add(
          new Fold(
              training,
              new Development(heldOut, Development.Rule.LEAST_ERROR, false),
              List.of(pairs.get(test))));
    }
    return new Protocol(
        "lfw-view2",
        "LFW View 2, unrestricted: each of the ten folds of pairs.txt is tested in turn. The people"
            + " of eight other folds train. Those of the ninth are kept out of the fit, and the"
            + " threshold is the best one over all their pairs.",
        Overlap.NONE,
        lfw.framing(people.getFirst()),
        folds);
  }

  private static List<PersonPhoto> learnable(List<PersonPhoto> photos) {
    return photos.stream().filter(photo -> !FILED_TWICE.contains(photo.person())).toList();
  }

  /** Whether a file starts as LFW's lists of pairs do: with one or two counts. */
  static boolean isPairList(Path file) {
    return TextLines.words(file).stream()
        .limit(1)
        .anyMatch(line -> String.join(" ", line).matches("\\d{1,4}( \\d{1,4})?"));
  }

  /** All pairs of one such list, which lies in the folder of the images. */
  static Protocol pairList(DataSource list) {
    Path file = list.data();
    Lfw lfw = new Lfw(list, file.toAbsolutePath().resolveSibling(""));
    List<String> counts = TextLines.words(file).getFirst();
    List<PersonPair> pairs = lfw.allPairs(file, counts.size() > 1 ? number(file, counts, 0) : 1);
    lfw.index.requireAll();

    return new Protocol(
        "pairs",
        "The %d pairs of %s.".formatted(pairs.size(), file.getFileName()),
        Overlap.NONE,
        lfw.framing(pairs.stream().map(PersonPair::a).toList()),
        List.of(Fold.of(list.trainingPeople(), Trials.pairs("", pairs))));
  }

  // LFW-a is known by its pixels, since its folder goes by several names: it has no colour.
  private Framing framing(List<PersonPhoto> photos) {
    if (source.search().cropped() && source.landmarks() == null && isAligned(photos)) {
      return ALIGNED;
    }
    return source.framing(
        () -> isAligned(photos) ? ALIGNED : new Framing.Found(FaceSearch.of(FaceChoice.CENTER)));
  }

  private static boolean isAligned(List<PersonPhoto> photos) {
    return photos.stream()
        .limit(20)
        .map(photo -> Photo.read(photo.photo()).toImage())
        .allMatch(
            image ->
                image.getWidth() == 250
                    && Arrays.stream(image.getRGB(0, image.getHeight() / 2, 250, 1, null, 0, 250))
                        .allMatch(rgb -> (rgb & 0xff) == (rgb >> 16 & 0xff)));
  }

  // After the number of sets, if there are several, each set is its size and that many people.
  private List<List<PersonPhoto>> people(String name, int sets) {
    Path file = source.list(name);
    List<List<String>> lines = TextLines.words(file);
    List<List<PersonPhoto>> groups = new ArrayList<>();
    for (int at = sets > 1 ? 1 : 0; at < lines.size(); ) {
      int end = at + 1 + number(file, lines.get(at), 0);
      require(file, end <= lines.size(), "it is cut short");
      List<PersonPhoto> photos = new ArrayList<>();
      for (List<String> line : lines.subList(at + 1, end)) {
        IntStream.rangeClosed(1, number(file, line, 1))
            .forEach(shot -> photos.add(photo(line.getFirst(), shot)));
      }
      groups.add(photos);
      at = end;
    }
    require(file, groups.size() == sets, "it has " + groups.size() + " sets, not " + sets);
    return groups;
  }

  private List<Trials> pairs(String name, int sets) {
    List<PersonPair> pairs = allPairs(source.list(name), sets);
    int size = pairs.size() / sets;
    return IntStream.range(0, sets)
        .mapToObj(set -> Trials.pairs("", pairs.subList(set * size, (set + 1) * size)))
        .toList();
  }

  // The first line ends in the number of pairs of each kind in a set.
  private List<PersonPair> allPairs(Path file, int sets) {
    List<List<String>> lines = TextLines.words(file);
    require(file, !lines.isEmpty(), "it is empty");
    int size = 2 * number(file, lines.getFirst(), lines.getFirst().size() - 1);
    require(file, lines.size() == 1 + sets * size, "it should have " + sets * size + " pairs");
    List<PersonPair> pairs = new ArrayList<>();
    for (List<String> line : lines.subList(1, lines.size())) {
      pairs.add(
          new PersonPair(
              photo(line.getFirst(), number(file, line, 1)),
              photo(
                  line.get(line.size() > 3 ? 2 : 0), number(file, line, line.size() > 3 ? 3 : 2))));
    }
    return pairs;
  }

  private PersonPhoto photo(String person, int shot) {
    return index.photo(person, String.format(Locale.ROOT, "%s_%04d", person, shot));
  }

  private static int number(Path file, List<String> line, int column) {
    if (column >= line.size() || !line.get(column).matches("\\d{1,4}")) {
      require(file, false, "a number is missing in \"" + String.join(" ", line) + "\"");
    }
    return Integer.parseInt(line.get(column));
  }

  private static void require(Path file, boolean holds, String problem) {
    if (!holds) {
      throw new LikenessException(file + " is not LFW's list of that name: " + problem + ".");
    }
  }
}
