package org.likeness.spark;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.jspecify.annotations.Nullable;
import org.likeness.FaceModel;
import org.likeness.batch.BatchEncoder;
import org.likeness.batch.MemoryBudget;
import org.likeness.error.PhotoException;
import org.likeness.face.Box;
import org.likeness.face.ChosenFace;
import org.likeness.face.Face;
import org.likeness.face.FaceImage;
import org.likeness.face.FaceQuality;
import org.likeness.face.FaceSearch;
import org.likeness.gallery.HeadCrop;
import org.likeness.gallery.NewFace;
import org.likeness.photo.EncodedPhoto;
import org.likeness.photo.Photo;
import org.likeness.template.Template;
import org.likeness.work.Parallel;

/** Gets from photo files to rows of {@link FaceTable#SCHEMA}. Immutable and thread-safe. */
record FaceRows(FaceModel model, FaceSearch search, boolean everyFace, boolean crops) {
  /** A face that waits for its template, without the rest of its photo. */
  private record Found(
      FaceImage image, Box box, boolean main, byte @Nullable [] crop, @Nullable Long fingerprint) {}

  private record Read(PhotoSource source, List<Found> faces, @Nullable PhotoException failure) {}

  /** At least one row for each photo, in order. */
  List<Row> of(List<PhotoSource> photos) {
    List<Read> all = Parallel.map(photos, this::read);
    Iterator<Template> templates =
        model
            .encodeAll(all.stream().flatMap(one -> one.faces.stream()).map(Found::image).toList())
            .iterator();
    List<Row> rows = new ArrayList<>();
    for (Read one : all) {
      if (one.failure != null) {
        rows.add(failed(one.source, one.failure));
      }
      for (int number = 0; number < one.faces.size(); number++) {
        rows.add(row(one.source, number, one.faces.get(number), templates.next()));
      }
    }
    return rows;
  }

  private Read read(PhotoSource source) {
    try {
      EncodedPhoto file = source.file().get();
      long memory = file.memory(crops || model.finder().colour());
      if (memory > Runtime.getRuntime().maxMemory() / 2) {
        throw new PhotoException(
            PhotoException.Reason.TOO_LARGE,
            "Decoding takes "
                + (memory >> 20)
                + " MB, over half of the executor's memory. Raise --executor-memory.");
      }
      return new Read(source, MemoryBudget.SHARED.spend(memory, () -> faces(file.decode())), null);
    } catch (PhotoException e) {
      return new Read(source, List.of(), e);
    }
  }

  private List<Found> faces(Photo photo) {
    if (!everyFace || search.cropped()) {
      ChosenFace face = model.finder().one(photo, search);
      FaceQuality.require(face.image());
      return List.of(found(face.image(), face.box(), true));
    }
    List<Face> all = model.finder().all(photo, search);
    Optional<Face> main = main(all, photo);
    return BatchEncoder.usableFaces(all, photo).stream()
        .map(
            face ->
                found(
                    new FaceImage(photo, face.landmarks()),
                    face.box(),
                    main.equals(Optional.of(face))))
        .toList();
  }

  private Optional<Face> main(List<Face> all, Photo photo) {
    try {
      return Optional.of(search.choice().choose(all, photo));
    } catch (PhotoException _) {
      return Optional.empty();
    }
  }

  private Found found(FaceImage face, Box box, boolean main) {
    FaceImage compact = model.finder().compact(face);
    return crops && main
        ? new Found(
            compact,
            box,
            true,
            HeadCrop.of(face, search.cropped()).toBytes(),
            NewFace.fingerprint(face.photo()))
        : new Found(compact, box, main, null, null);
  }

  private Row row(PhotoSource source, int number, Found face, Template template) {
    return RowFactory.create(
        source.photo(),
        source.person(),
        number,
        face.main,
        new double[] {face.box.x(), face.box.y(), face.box.width(), face.box.height()},
        template.quality(),
        FaceTable.name(model),
        template.toBytes(),
        face.crop,
        face.fingerprint,
        null,
        null);
  }

  private static Row failed(PhotoSource source, PhotoException failure) {
    @Nullable Object[] values = new Object[FaceTable.SCHEMA.size()];
    values[0] = source.photo();
    values[1] = source.person();
    values[values.length - 2] = failure.reason().code();
    values[values.length - 1] = failure.getMessage();
    return RowFactory.create(values);
  }
}
