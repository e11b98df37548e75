package org.likeness.evaluation.dataset;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.likeness.evaluation.protocol.Fold;
import org.likeness.evaluation.protocol.Overlap;
import org.likeness.evaluation.protocol.Protocol;
import org.likeness.evaluation.trial.Trials;
import org.likeness.face.FaceSearch;
import org.likeness.photo.PersonPhoto;

/** The cropped Extended Yale Face Database B: 38 people under 64 lights. */
final class YaleB {
  private static final String FRONTAL = "A+000E+00";

  /** Azimuth and elevation. A light off the middle has a twin on the other side. */
  private static final List<String> LIGHTS =
      Stream.of(
              """
              000E+00 000E+20 000E+45 000E+90 000E-20 000E-35 005E+10 005E-10 010E+00 010E-20 \
              015E+20 020E+10 020E-10 020E-40 025E+00 035E+15 035E+40 035E+65 035E-20 050E+00 \
              050E-40 060E+20 060E-20 070E+00 070E+45 070E-35 085E+20 085E-20 095E+00 110E+15 \
              110E+40 110E+65 110E-20 120E+00 130E+20\
              """
                  .split(" "))
          .flatMap(l -> l.startsWith("000") ? Stream.of("A+" + l) : Stream.of("A+" + l, "A-" + l))
          .toList();

  /** The 18 shots that failed, which the distribution marks as bad. */
  private static final Map<Integer, Set<String>> BAD =
      Map.of(
          11, Set.of("A+050E-40", "A+095E+00", "A-050E-40", "A-110E+15"),
          12, Set.of("A+050E-40", "A+095E+00", "A-050E-40", "A-110E+15", "A-110E-20"),
          13, Set.of("A+050E-40", "A+095E+00", "A-050E-40", "A-110E+15"),
          15, Set.of("A-035E+40"),
          16, Set.of("A+095E+00", "A-010E+00"),
          17, Set.of("A-010E+00"),
          18, Set.of("A-010E+00"));

  private YaleB() {}

  static Protocol protocol(DataSource source) {
    ImageIndex index = new ImageIndex(source.data());
    List<PersonPhoto> training = new ArrayList<>();
    List<PersonPhoto> enrolled = new ArrayList<>();
    List<PersonPhoto> probes = new ArrayList<>();
    for (int number : IntStream.rangeClosed(1, 39).filter(n -> n != 14).toArray()) {
      String person = String.format(Locale.ROOT, "yaleB%02d", number);
      for (String light : LIGHTS) {
        if (!BAD.getOrDefault(number, Set.of()).contains(light)) {
          (number <= 10 ? training : light.equals(FRONTAL) ? enrolled : probes)
              .add(index.photo(person, person + "_P00" + light));
        }
      }
    }
    index.requireAll();
    return new Protocol(
        "yale-b",
        "Extended Yale B: people 01 to 10 train. Each of the other 28 enrols with the frontal"
            + " light, and their 1,746 other images probe.",
        Overlap.NONE,
        source.framing(FaceSearch.CROPPED),
        List.of(Fold.of(training, Trials.search("", enrolled, probes))));
  }
}
