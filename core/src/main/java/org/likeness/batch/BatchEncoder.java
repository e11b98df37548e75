package org.likeness.batch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.likeness.FaceModel;
import org.likeness.error.PhotoException;
import org.likeness.face.ChosenFace;
import org.likeness.face.Face;
import org.likeness.face.FaceChoice;
import org.likeness.face.FaceFinder;
import org.likeness.face.FaceImage;
import org.likeness.face.FaceQuality;
import org.likeness.face.FaceSearch;
import org.likeness.photo.Photo;
import org.likeness.template.Template;
import org.likeness.work.Progress;

/**
 * Turns photo files into templates, with the guarantees of {@link PhotoBatch}. Immutable and
 * thread-safe.
 */
public record BatchEncoder(FaceModel model, FaceSearch search, Progress progress) {
  /** An encoder of each photo's only or dominant face, which reports no progress. */
  public BatchEncoder(FaceModel model) {
    this(model, FaceSearch.DEFAULT, Progress.SILENT);
  }

  /** One face from each photo. */
  public List<Outcome<EncodedFace>> encode(List<Path> photos) {
    List<Outcome<EncodedFace>> outcomes = new ArrayList<>();
    encode(photos, outcomes::add);
    return Collections.unmodifiableList(outcomes);
  }

  /** Hands over one face from each photo, in order, on the calling thread. */
  public void encode(List<Path> photos, Consumer<Outcome<EncodedFace>> action) {
    batch(photos)
        .forEachGroup(
            (_, file) -> usableFace(model.finder(), file.decode(), search),
            group -> {
              List<FaceImage> faces =
                  group.stream().filter(Outcome::isDone).map(one -> one.value().image()).toList();
              Iterator<Template> templates = model.encodeAll(faces).iterator();
              for (Outcome<ChosenFace> one : group) {
                action.accept(
                    one.map(face -> new EncodedFace(templates.next(), face.box(), face.found())));
              }
            });
  }

  /**
   * Hands over every face of each photo that is large and sharp enough, the largest first. A photo
   * without such a face fails.
   */
  public void encodeEveryFace(List<Path> photos, Consumer<Outcome<List<EncodedFace>>> action) {
    if (search.cropped()) {
      encode(photos, one -> action.accept(one.map(List::of)));
    } else {
      batch(photos).forEach((_, photo) -> everyFace(photo), action);
    }
  }

  /**
   * The face that {@code search} asks for, without the rest of its photo.
   *
   * @throws PhotoException if there is none, or it is too small or blurred to judge
   */
  public static ChosenFace usableFace(FaceFinder finder, Photo photo, FaceSearch search) {
    ChosenFace face = finder.one(photo, search);
    FaceQuality.require(face.image());
    return new ChosenFace(finder.compact(face.image()), face.box(), face.found());
  }

  /**
   * Those of a photo's faces that are large and sharp enough to judge.
   *
   * @throws PhotoException if there is none
   */
  public static List<Face> usableFaces(List<Face> found, Photo photo) {
    Face largest = FaceChoice.LARGEST.choose(found, photo);
    List<Face> usable =
        found.stream()
            .filter(face -> FaceQuality.isEnough(new FaceImage(photo, face.landmarks())))
            .toList();
    if (usable.isEmpty()) {
      FaceQuality.require(new FaceImage(photo, largest.landmarks()));
    }
    return usable;
  }

  private List<EncodedFace> everyFace(Photo photo) {
    List<Face> found = model.finder().all(photo, search);
    List<Face> usable = usableFaces(found, photo);
    Iterator<Template> templates =
        model
            .encodeAll(usable.stream().map(face -> new FaceImage(photo, face.landmarks())).toList())
            .iterator();
    return usable.stream()
        .map(face -> new EncodedFace(templates.next(), face.box(), found.size()))
        .toList();
  }

  private PhotoBatch batch(List<Path> photos) {
    return new PhotoBatch(photos, "Encoding", progress);
  }
}
