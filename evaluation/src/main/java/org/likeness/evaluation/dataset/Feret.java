package org.likeness.evaluation.dataset;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.likeness.error.LikenessException;
import org.likeness.evaluation.protocol.Fold;
import org.likeness.evaluation.protocol.Framing;
import org.likeness.evaluation.protocol.LandmarkFile;
import org.likeness.evaluation.protocol.Overlap;
import org.likeness.evaluation.protocol.Protocol;
import org.likeness.evaluation.protocol.TextLines;
import org.likeness.evaluation.trial.Trials;
import org.likeness.photo.PersonPhoto;

/** Grey FERET's standard identification protocol, from Colorado State University's lists. */
final class Feret {
  private record Listed(String name, String file, int images) {}

  private static final Listed GALLERY = new Listed("gallery", "feret_gallery.srt", 1196);
  private static final List<Listed> PROBES =
      List.of(
          new Listed("fb", "fafb.srt", 1195),
          new Listed("fc", "fafc.srt", 194),
          new Listed("dup1", "dup1.srt", 722),
          new Listed("dup2", "dup2.srt", 234));

  private Feret() {}

  static Protocol protocol(DataSource source) {
    ImageIndex index = new ImageIndex(source.data());
    Path list = source.training() == null ? source.list("trainingcd.srt") : source.training();
    List<PersonPhoto> training = photos(list, index);
    List<PersonPhoto> gallery = photos(GALLERY, source, index);
    List<Trials> tests =
        PROBES.stream()
            .map(p -> Trials.search(p.name(), gallery, photos(p, source, index)))
            .toList();
    index.requireAll();
    return new Protocol(
        "feret",
        "FERET: the %d images of %s train, the 1,196 of fa enrol, and fb, fc, dup I and dup II probe."
            .formatted(training.size(), list.getFileName()),
        Overlap.LISTED,
        source.framing(() -> new Framing.Marked(LandmarkFile.read(source.list("coords.3368")))),
        List.of(new Fold(training, null, tests)));
  }

  private static List<PersonPhoto> photos(Listed listed, DataSource source, ImageIndex index) {
    Path file = source.list(listed.file());
    List<PersonPhoto> photos = photos(file, index);
    if (photos.size() != listed.images()) {
      throw new LikenessException(
          "%s names %d images, but FERET's %s has %d."
              .formatted(file, photos.size(), listed.name(), listed.images()));
    }
    return photos;
  }

  // The first five digits of an image's name are its subject.
  private static List<PersonPhoto> photos(Path list, ImageIndex index) {
    List<PersonPhoto> photos = new ArrayList<>();
    for (String name : TextLines.words(list).stream().flatMap(List::stream).distinct().toList()) {
      if (!name.matches("\\d{5}.+")) {
        throw new LikenessException(
            list + " holds \"" + name + "\", which is no FERET name such as 00002fa010_930831.");
      }
      photos.add(index.photo(name.substring(0, 5), ImageIndex.stem(name)));
    }
    return photos;
  }
}
