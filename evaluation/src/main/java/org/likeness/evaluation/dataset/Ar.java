package org.likeness.evaluation.dataset;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.likeness.evaluation.protocol.Fold;
import org.likeness.evaluation.protocol.Overlap;
import org.likeness.evaluation.protocol.Protocol;
import org.likeness.evaluation.trial.Trials;
import org.likeness.face.FaceSearch;
import org.likeness.photo.PersonPhoto;

/** The cropped AR faces: 50 men and 50 women, 13 shots in each of two sessions. */
final class Ar {
  private Ar() {}

  static Protocol protocol(DataSource source) {
    ImageIndex index = new ImageIndex(source.data());
    List<PersonPhoto> plain = new ArrayList<>();
    List<PersonPhoto> sunglasses = new ArrayList<>();
    List<PersonPhoto> scarf = new ArrayList<>();
    for (int number = 0; number < 100; number++) {
      String person =
          String.format(Locale.ROOT, "%s-%03d", number < 50 ? "M" : "W", number % 50 + 1);
      for (int shot = 1; shot <= 26; shot++) {
        int inSession = (shot - 1) % 13 + 1;
        (inSession <= 7 ? plain : inSession <= 10 ? sunglasses : scarf)
            .add(index.photo(person, String.format(Locale.ROOT, "%s-%02d", person, shot)));
      }
    }
    index.requireAll();
    Fold fold =
        Fold.of(
            plain,
            Trials.search("", plain, Stream.concat(sunglasses.stream(), scarf.stream()).toList()),
            Trials.search("sunglasses", plain, sunglasses),
            Trials.search("scarf", plain, scarf));
    return new Protocol(
            "ar",
            "AR: the 14 unoccluded images of each of 100 people train and enrol. The 600 with"
                + " sunglasses and the 600 with a scarf probe, together and apart.",
            Overlap.ENROLLED,
            source.framing(FaceSearch.CROPPED),
            List.of(fold))
        .withSettings("size=120x165");
  }
}
