package org.likeness.evaluation.run;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.likeness.batch.PhotoBatch;
import org.likeness.evaluation.protocol.Framing;
import org.likeness.evaluation.protocol.LandmarkFile;
import org.likeness.evaluation.protocol.Missing;
import org.likeness.store.Fingerprint;
import org.likeness.work.Progress;

/** The fingerprint of each photo's file. Taking them shows early that all are there. Immutable. */
record PhotoPrints(Map<Path, Long> prints) {
  static PhotoPrints of(List<Path> photos, Framing framing, Progress progress) {
    Missing.refuse("Missing images", photos.stream().filter(p -> !Files.exists(p)).toList());
    if (framing instanceof Framing.Marked(LandmarkFile marks)) {
      Missing.refuse(
          "Images without points in " + marks.file(),
          photos.stream().filter(photo -> marks.find(photo).isEmpty()).toList());
    }
    Map<Path, Long> prints = new HashMap<>();
    List<String> unreadable = new ArrayList<>();
    new PhotoBatch(photos, "Checking photos", progress)
        .<Long>forEachGroup(
            (_, file) -> Fingerprint.of(ByteBuffer.wrap(file.bytes())),
            group ->
                group.forEach(
                    outcome ->
                        outcome.handle(
                            print -> prints.put(outcome.photo(), print),
                            (_, failure) -> unreadable.add(failure.getMessage()))));
    Missing.refuse("Unreadable images", unreadable);
    return new PhotoPrints(prints);
  }

  long of(Path photo) {
    return Objects.requireNonNull(prints.get(photo));
  }
}
