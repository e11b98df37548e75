package org.likeness.evaluation.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.likeness.batch.PhotoBatch;
import org.likeness.error.PhotoException;
import org.likeness.evaluation.protocol.Framing;
import org.likeness.evaluation.protocol.Missing;
import org.likeness.face.FaceFinder;
import org.likeness.face.FaceImage;
import org.likeness.work.Progress;

/**
 * What is kept of each photo's face. A photo is decoded and searched once, when it is first wanted.
 * Not thread-safe.
 */
final class FaceCache<T> {
  private static final Set<PhotoException.Reason> MISSES =
      Set.of(PhotoException.Reason.NO_FACE, PhotoException.Reason.SEVERAL_FACES);

  private final Framing framing;
  private final FaceFinder finder;
  private final Function<FaceImage, T> keep;
  private final Set<Path> seen = new HashSet<>();
  private final Map<Path, T> kept = new HashMap<>();

  FaceCache(Framing framing, FaceFinder finder, Function<FaceImage, T> keep) {
    this.framing = framing;
    this.finder = finder;
    this.keep = keep;
  }

  /** What is kept of these photos, in their order. One whose face is missed has no entry. */
  Map<Path, T> of(List<Path> photos, Progress progress) {
    List<Path> fresh = photos.stream().filter(seen::add).toList();
    List<String> unreadable = new ArrayList<>();
    new PhotoBatch(fresh, "Reading faces", progress)
        .<T>forEach(
            (file, photo) -> keep.apply(framing.face(file, photo, finder)),
            outcome ->
                outcome.handle(
                    value -> kept.put(outcome.photo(), value),
                    (_, failure) -> {
                      if (!MISSES.contains(failure.reason())) {
                        unreadable.add(failure.getMessage());
                      }
                    }));
    Missing.refuse("Unreadable images", unreadable);
    Map<Path, T> found = new LinkedHashMap<>();
    photos.forEach(
        photo -> Optional.ofNullable(kept.get(photo)).ifPresent(v -> found.put(photo, v)));
    return found;
  }
}
