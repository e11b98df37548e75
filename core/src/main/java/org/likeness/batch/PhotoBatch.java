package org.likeness.batch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.likeness.error.PhotoException;
import org.likeness.photo.EncodedPhoto;
import org.likeness.photo.Photo;
import org.likeness.work.Parallel;
import org.likeness.work.Progress;

/**
 * Photo files to work through on all cores. Only as many are decoded at once as fit in the heap,
 * outcomes come in the files' order, and a {@link PhotoException} fails only its own photo.
 * Immutable and thread-safe.
 *
 * @param step what the progress reports call the work
 */
public record PhotoBatch(List<Path> photos, String step, Progress progress) {
  /** Photos a thread between two hand-overs: enough that waiting for the slowest costs little. */
  private static final int PER_THREAD = 64;

  /** Copies the list. */
  public PhotoBatch {
    photos = List.copyOf(photos);
  }

  /** A batch that reports no progress. */
  public PhotoBatch(List<Path> photos) {
    this(photos, "", Progress.SILENT);
  }

  /** The outcome for each photo. */
  public <T> List<Outcome<T>> map(BiFunction<Path, Photo, T> work) {
    List<Outcome<T>> outcomes = new ArrayList<>();
    forEach(work, outcomes::add);
    return Collections.unmodifiableList(outcomes);
  }

  /**
   * Hands over each photo's outcome, in order, on the calling thread.
   *
   * @param work runs on several threads at once. Its result must not hold on to the photo, or
   *     memory is no longer bounded: see {@link org.likeness.face.FaceImage#compact}.
   */
  public <T> void forEach(BiFunction<Path, Photo, T> work, Consumer<Outcome<T>> action) {
    forEachGroup((path, file) -> work.apply(path, file.decode()), group -> group.forEach(action));
  }

  /**
   * As {@link #forEach}, but the work gets each file undecoded, so that it can pass over one that
   * it knows, and the outcomes come some dozens at a time, as for one transaction.
   */
  public <T> void forEachGroup(
      BiFunction<Path, EncodedPhoto, T> work, Consumer<List<Outcome<T>>> action) {
    Runnable done = progress.start(step, photos.size());
    int size = PER_THREAD * Parallel.threads();
    for (int from = 0; from < photos.size(); from += size) {
      action.accept(
          Parallel.map(
              photos.subList(from, Math.min(from + size, photos.size())),
              path -> {
                Outcome<T> outcome = attempt(path, work);
                done.run();
                return outcome;
              }));
    }
  }

  private static <T> Outcome<T> attempt(Path path, BiFunction<Path, EncodedPhoto, T> work) {
    try {
      EncodedPhoto file = EncodedPhoto.read(path);
      return new Outcome.Done<>(
          path, MemoryBudget.SHARED.spend(file.memory(true), () -> work.apply(path, file)));
    } catch (PhotoException e) {
      return new Outcome.Failed<>(path, e.about(path));
    }
  }
}
