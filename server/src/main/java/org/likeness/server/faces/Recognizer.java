package org.likeness.server.faces;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.likeness.FaceModel;
import org.likeness.error.LikenessException;
import org.likeness.face.Face;
import org.likeness.face.FaceImage;
import org.likeness.face.FaceQuality;
import org.likeness.face.FaceSearch;
import org.likeness.gallery.Candidate;
import org.likeness.gallery.Enrolment;
import org.likeness.gallery.Gallery;
import org.likeness.gallery.Identification;
import org.likeness.photo.Photo;
import org.likeness.server.reply.Problem;
import org.likeness.template.Comparison;
import org.likeness.template.Template;

/**
 * The gallery with the server's settings. Thread-safe.
 *
 * @param pairFmr the accepted chance that two strangers match
 * @param galleryFmr the accepted chance that a stranger gets any name
 */
public record Recognizer(Gallery gallery, FaceSearch search, double pairFmr, double galleryFmr) {
  /** The most candidates in one answer, over all of its faces. */
  private static final long MAX_CANDIDATES = 100_000;

  /** Refuses a model that could judge no photo. */
  public Recognizer {
    var _ = gallery.model().calibration();
    if (gallery.model().parts().detector() == null && !search.cropped()) {
      throw new LikenessException(
          "This model has no detector. Serve it with --cropped, for photos of one cropped face.");
    }
  }

  /** The gallery's model. */
  public FaceModel model() {
    return gallery.model();
  }

  /** Whether matching decodes a photo's colours too. */
  public boolean readsColour() {
    return model().finder().colour();
  }

  /** Every face, the largest first. Without {@code detect} the photo is one cropped face. */
  public List<FoundFace> find(Photo photo, boolean detect) {
    if (!detect || search.cropped()) {
      return List.of(new FoundFace(model().finder().one(photo, FaceSearch.CROPPED).image(), null));
    }
    return model().finder().all(photo, search).stream()
        .map(face -> new FoundFace(new FaceImage(photo, face.landmarks()), face))
        .toList();
  }

  /** Each face's template. A face too poor to judge has none, and so never gets a name. */
  public List<Optional<Template>> encode(List<FoundFace> faces) {
    List<Optional<FaceImage>> usable =
        faces.stream()
            .map(face -> Optional.of(face.image()).filter(FaceQuality::isEnough))
            .toList();
    return wherePresent(usable, model()::encodeAll);
  }

  /** Who each template is, in one pass over the gallery. */
  public List<Optional<Identification>> identify(List<Optional<Template>> probes, int top) {
    int listed = top == 1 ? 1 : Math.clamp(gallery.size().people(), 1, top);
    if ((long) listed * probes.size() > MAX_CANDIDATES) {
      throw Problem.INVALID_VALUE.because(
          "The answer would list over 100,000 candidates. Lower prediction_count.");
    }
    return wherePresent(probes, templates -> gallery.identify(templates, listed, galleryFmr));
  }

  /** Adds a face to a person. */
  public Enrolment enroll(String person, FoundFace face) {
    Photo photo = face.image().photo();
    Face detected = face.detected();
    return detected == null
        ? gallery.enroll(person, photo, FaceSearch.CROPPED)
        : gallery.enroll(person, photo, detected);
  }

  /** Whether two templates are one person. */
  public Comparison compare(Template a, Template b) {
    return model().compare(a, b, pairFmr);
  }

  /** A pair's similarity. */
  public double similarity(Comparison comparison) {
    return SimilarityScale.of(comparison.fmr(), pairFmr);
  }

  /** A candidate's similarity, against the whole gallery. */
  public double similarity(Candidate candidate) {
    return SimilarityScale.of(candidate.fmr(), galleryFmr);
  }

  private static <S, T> List<Optional<T>> wherePresent(
      List<Optional<S>> items, Function<List<S>, List<T>> batch) {
    List<S> present = items.stream().flatMap(Optional::stream).toList();
    Iterator<T> results = (present.isEmpty() ? List.<T>of() : batch.apply(present)).iterator();
    List<Optional<T>> aligned = new ArrayList<>();
    items.forEach(item -> aligned.add(item.map(_ -> results.next())));
    return aligned;
  }
}
