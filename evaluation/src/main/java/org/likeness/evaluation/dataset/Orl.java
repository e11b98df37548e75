package org.likeness.evaluation.dataset;

import java.util.ArrayList;
import java.util.List;
import org.likeness.evaluation.protocol.Fold;
import org.likeness.evaluation.protocol.Overlap;
import org.likeness.evaluation.protocol.Protocol;
import org.likeness.evaluation.trial.Trials;
import org.likeness.face.FaceSearch;
import org.likeness.photo.PersonPhoto;

/** The Olivetti Research Laboratory's 40 people, in folders s1 to s40 of ten images each. */
final class Orl {
  private Orl() {}

  static Protocol protocol(DataSource source) {
    ImageIndex index = new ImageIndex(source.data());
    List<PersonPhoto> enrolled = new ArrayList<>();
    List<PersonPhoto> probes = new ArrayList<>();
    for (int person = 1; person <= 40; person++) {
      for (int shot = 1; shot <= 10; shot++) {
        (shot <= 5 ? enrolled : probes).add(index.photo("s" + person, "s" + person + "/" + shot));
      }
    }
    index.requireAll();
    return new Protocol(
        "orl",
        "ORL: images 1 to 5 of each of 40 people train and enrol, and images 6 to 10 probe.",
        Overlap.ENROLLED,
        source.framing(FaceSearch.CROPPED),
        List.of(Fold.of(enrolled, Trials.search("", enrolled, probes))));
  }
}
