package org.likeness.gallery;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.likeness.FaceModel;
import org.likeness.batch.Outcome;
import org.likeness.error.LikenessException;
import org.likeness.error.PhotoException;
import org.likeness.face.ChosenFace;
import org.likeness.face.Face;
import org.likeness.face.FaceImage;
import org.likeness.face.FaceQuality;
import org.likeness.face.FaceSearch;
import org.likeness.gallery.error.GalleryException;
import org.likeness.gallery.sqlite.SqliteStore;
import org.likeness.gallery.store.ModelStamp;
import org.likeness.gallery.store.Store;
import org.likeness.photo.Photo;
import org.likeness.template.Calibration;
import org.likeness.template.Comparison;
import org.likeness.template.Template;
import org.likeness.work.Progress;

/**
 * Enrolled people, who can be named in new photos. Thread-safe: open one and share it. Searches do
 * not wait for writers, and see what other threads and processes have changed.
 *
 * {@snippet :
 * try (Gallery gallery = Gallery.open(Path.of("staff.db"), FaceModel.embedded())) {
 *   gallery.enroll("Ada", Photo.read(Path.of("ada.jpg")));
 *   for (IdentifiedFace face : gallery.identify(Photo.read(Path.of("team.jpg")))) {
 *     System.out.println(face.person().orElse("unknown"));
 *   }
 * }
 * }
 */
public final class Gallery extends Roster {
  /** The accepted chance that a stranger's face gets any name, unless another is given. */
  public static final double DEFAULT_FMR = 0.01;

  private final FaceModel model;
  private final Matching matching;
  private final Enrolling enrolling;

  private Gallery(Store store, FaceModel model, Progress progress) {
    super(store);
    this.model = model;
    matching = new Matching(store, model);
    enrolling = new Enrolling(store, model, matching);
    new Migration(store, model).catchUp(Migration.UNASKED, progress);
  }

  /**
   * Opens a gallery, or creates one that only its owner can read. One of up to 10,000 faces from an
   * older embedded model is migrated first.
   *
   * @throws GalleryException if the file is no gallery, or one of a newer version or another model
   */
  public static Gallery open(Path file, FaceModel model) {
    return Stores.handOver(
        new SqliteStore(Stores.file(file), ModelStamp.of(model)),
        store -> new Gallery(store, model, Progress.SILENT));
  }

  /** As {@link #open(Path, FaceModel)}, for a file's name or a URL, and reporting a migration. */
  public static Gallery open(String location, FaceModel model, Progress progress) {
    return Stores.handOver(
        Stores.open(location, ModelStamp.of(model)), store -> new Gallery(store, model, progress));
  }

  /** As {@link #open(String, FaceModel, Progress)}, but a missing gallery is refused. */
  public static Gallery openExisting(String location, FaceModel model, Progress progress) {
    return Stores.handOver(
        Stores.open(location, null), store -> new Gallery(store, model, progress));
  }

  /** The model whose templates it holds. */
  public FaceModel model() {
    return model;
  }

  /**
   * Adds a photo's only or clearly dominant face to a person, who is created if need be.
   *
   * @throws PhotoException if there is no such face, or it is too poor to judge
   */
  public Enrolment enroll(String person, Photo photo) {
    return enroll(person, photo, FaceSearch.DEFAULT);
  }

  /** Adds the face that {@code search} asks for. */
  public Enrolment enroll(String person, Photo photo, FaceSearch search) {
    return enrolling.one(person, photo, search.cropped(), () -> model.finder().one(photo, search));
  }

  /** Adds a face that {@link FaceModel#detect} found. */
  public Enrolment enroll(String person, Photo photo, Face face) {
    ChosenFace chosen = new ChosenFace(new FaceImage(photo, face.landmarks()), face.box(), 1);
    return enrolling.one(person, photo, false, () -> chosen);
  }

  /** Enrols files on all cores. Each outcome is handed over, in order, once it is on the disk. */
  public void enrollAll(
      List<Applicant> photos,
      FaceSearch search,
      Progress progress,
      Consumer<Outcome<Enrolment>> action) {
    enrolling.all(photos, search, progress, action);
  }

  /** Stores faces that are already encoded, all or none, without looking for lookalikes. */
  public List<Enrolment> add(List<NewFace> faces) {
    return enrolling.add(faces);
  }

  /**
   * As {@link #add} for any number of faces, a batch to a transaction. Returns how many were new.
   *
   * @param people about how many they show, by which PostgreSQL decides to build its index afresh
   */
  public long load(Stream<NewFace> faces, long people) {
    return enrolling.load(faces, people);
  }

  /** Names every face in a photo, the largest first, at the {@link #DEFAULT_FMR}. */
  public List<IdentifiedFace> identify(Photo photo) {
    return identify(photo, FaceSearch.DEFAULT, 1, DEFAULT_FMR);
  }

  /**
   * Names every face in a photo, the largest first.
   *
   * @param top how many people to list for each face
   * @param fmr the accepted chance that a stranger's face gets any name
   */
  public List<IdentifiedFace> identify(Photo photo, FaceSearch search, int top, double fmr) {
    List<ChosenFace> faces = model.finder().each(photo, search);
    List<FaceImage> usable =
        faces.stream().map(ChosenFace::image).filter(FaceQuality::isEnough).toList();
    Iterator<Identification> answers = identify(model.encodeAll(usable), top, fmr).iterator();
    List<IdentifiedFace> named = new ArrayList<>();
    for (ChosenFace face : faces) {
      Identification who = usable.contains(face.image()) ? answers.next() : Identification.NOBODY;
      named.add(new IdentifiedFace(face.box(), who.person(), who.candidates()));
    }
    return named;
  }

  /** Names each template. Several in one call share one pass over the gallery. */
  public List<Identification> identify(List<Template> probes, int top, double fmr) {
    Calibration.checkRate(fmr);
    if (top < 1) {
      throw new LikenessException("The number of candidates must be 1 or more, not " + top + ".");
    }
    return matching.candidates(probes, top, fmr).stream()
        .map(candidates -> Identification.decide(candidates, fmr))
        .toList();
  }

  /** Whether a photo's dominant face is this person, letting one stranger in a thousand pass. */
  public Comparison verify(String person, Photo photo) {
    return verify(person, model.encode(photo), Calibration.DEFAULT_FMR);
  }

  /** Whether a face is this person, going by all of their photos. The rate is for one claim. */
  public Comparison verify(String person, Template probe, double fmr) {
    return matching.verify(Name.of(person), probe, fmr);
  }

  /** The template of one enrolled face, for {@link FaceModel#compare}. */
  public Template template(UUID face) {
    return matching.template(face);
  }

  /**
   * Adds the people of an export, or of any other gallery, and returns how much was new. Faces keep
   * their ids, and are encoded again if the other gallery had another model.
   */
  public GallerySize importFrom(String location, Progress progress) {
    try (Store from = Stores.open(location, null)) {
      return Transfer.merge(from, store, () -> model, progress);
    }
  }
}
