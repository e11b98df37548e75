package org.likeness.training;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import org.likeness.batch.BatchEncoder;
import org.likeness.batch.PhotoBatch;
import org.likeness.error.PhotoException;
import org.likeness.face.FaceFinder;
import org.likeness.face.FaceSearch;
import org.likeness.photo.PersonPhoto;
import org.likeness.work.Progress;

/** Reads the faces to train or calibrate on. Thread-safe. */
public final class LabelledFaces {
  private LabelledFaces() {}

  /**
   * One face from each photo, in order, read on all cores. A face keeps under 250 kB.
   *
   * @param leftOut hears of each photo that is unreadable or has no usable face
   */
  public static List<LabelledFace> read(
      List<PersonPhoto> photos,
      FaceFinder finder,
      FaceSearch search,
      Progress progress,
      BiConsumer<Path, PhotoException> leftOut) {
    List<LabelledFace> faces = new ArrayList<>();
    Iterator<PersonPhoto> labels = photos.iterator();
    new PhotoBatch(photos.stream().map(PersonPhoto::photo).toList(), "Reading photos", progress)
        .forEach(
            (_, photo) -> BatchEncoder.usableFace(finder, photo, search).image(),
            outcome -> {
              String person = labels.next().person();
              outcome.handle(face -> faces.add(new LabelledFace(person, face)), leftOut);
            });
    return faces;
  }
}
