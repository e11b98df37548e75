package org.likeness;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.error.LikenessException;
import org.likeness.error.PhotoException;
import org.likeness.face.Face;
import org.likeness.face.FaceFinder;
import org.likeness.face.FaceImage;
import org.likeness.face.FaceQuality;
import org.likeness.face.FaceSearch;
import org.likeness.kernel.Norms;
import org.likeness.model.EmbeddedModel;
import org.likeness.photo.Photo;
import org.likeness.template.Calibration;
import org.likeness.template.Comparison;
import org.likeness.template.Template;
import org.likeness.work.Parallel;

/**
 * Turns photos into templates, and says whether two templates are one person. Immutable and
 * thread-safe: load one and share it.
 *
 * {@snippet :
 * FaceModel model = FaceModel.embedded();
 * Template ada = model.encode(Photo.read(Path.of("ada.jpg")));
 * Template visitor = model.encode(Photo.read(Path.of("door.jpg")));
 * boolean same = model.compare(ada, visitor).isMatch();
 * }
 */
public final class FaceModel {
  /** Faces that one thread encodes together, so that a dense projection is read once for all. */
  private static final int BATCH = 8;

  private static @Nullable FaceModel embedded;

  private final long id;
  private final ModelParts parts;

  FaceModel(long id, ModelParts parts) {
    this.id = id;
    this.parts = parts;
  }

  /** The model that ships in the jar. It is loaded on the first call, and then shared. */
  public static synchronized FaceModel embedded() {
    if (embedded == null) {
      try (InputStream bytes = EmbeddedModel.open()) {
        embedded = ModelFile.parse(bytes, "the embedded model");
      } catch (IOException | UncheckedIOException e) {
        throw new LikenessException("The embedded model cannot be read: " + e.getMessage(), e);
      }
    }
    return embedded;
  }

  /**
   * Reads a model file.
   *
   * @throws LikenessException if it is missing, damaged, no model, or from a newer version
   */
  public static FaceModel read(Path file) {
    return ModelFile.read(file);
  }

  /** As {@link #read(Path)}, from the bytes of a model file. Messages call it {@code name}. */
  public static FaceModel read(byte[] bytes, String name) {
    return ModelFile.parse(ByteBuffer.wrap(bytes), name);
  }

  /** A model of these parts. */
  public static FaceModel of(ModelParts parts) {
    return new FaceModel(ModelFile.identity(parts), parts);
  }

  /** Writes the model, whole or not at all. */
  public void write(Path file) {
    ModelFile.write(this, file);
  }

  /** Every face in a photo, the largest first. */
  public List<Face> detect(Photo photo) {
    return finder().all(photo, FaceSearch.DEFAULT);
  }

  /** Finds faces with more control than {@link #detect}. */
  public FaceFinder finder() {
    return new FaceFinder(parts.detector(), parts.encoder().readsColour());
  }

  /**
   * The template of a photo's only or clearly dominant face.
   *
   * @throws PhotoException if there is no such face, or it is too small or blurred to judge
   */
  public Template encode(Photo photo) {
    return encode(photo, FaceSearch.DEFAULT);
  }

  /** The template of the face that {@code search} asks for, such as {@link FaceSearch#CROPPED}. */
  public Template encode(Photo photo, FaceSearch search) {
    return encode(finder().one(photo, search).image());
  }

  /** The template of a face that {@link #detect} found. */
  public Template encode(Photo photo, Face face) {
    return encode(new FaceImage(photo, face.landmarks()));
  }

  /**
   * The template of one face.
   *
   * @throws PhotoException if it is too small or blurred to judge
   */
  public Template encode(FaceImage face) {
    double quality = FaceQuality.ofUsable(face);
    return template(parts.encoder().encode(List.of(face))[0], quality);
  }

  /**
   * The template of each face, on all cores. No face is refused: call {@link FaceQuality#require}
   * first where a decision hangs on it.
   */
  public List<Template> encodeAll(List<FaceImage> faces) {
    // Several batches a thread, so that little time goes to waiting for the last.
    int size = Math.clamp(faces.size() / (8L * Parallel.threads()), 1, BATCH);
    Template[] templates = new Template[faces.size()];
    Parallel.forEach(
        Math.ceilDiv(faces.size(), size),
        batch -> {
          List<FaceImage> some =
              faces.subList(batch * size, Math.min(faces.size(), (batch + 1) * size));
          float[][] vectors = parts.encoder().encode(some);
          for (int i = 0; i < vectors.length; i++) {
            templates[batch * size + i] = template(vectors[i], FaceQuality.of(some.get(i)));
          }
        });
    return List.of(templates);
  }

  /** The template of a vector that {@link Template#vector} gave, with a quality of 1. */
  public Template template(float[] vector) {
    if (vector.length != dimensions() || !Double.isFinite(Norms.length(vector, 0, vector.length))) {
      throw new LikenessException(
          "This model's vectors are "
              + dimensions()
              + " finite numbers; this one has "
              + vector.length
              + ", or is out of range.");
    }
    return template(vector, 1);
  }

  private Template template(float[] vector, double quality) {
    return parts.cohort().template(id, vector, parts.encoder().negativeDimensions(), quality);
  }

  /** Whether two faces are one person, letting one pair of strangers in a thousand match. */
  public Comparison compare(Template a, Template b) {
    return compare(a, b, Calibration.DEFAULT_FMR);
  }

  /**
   * Whether two faces are one person.
   *
   * @param fmr the accepted chance that two strangers match
   * @throws LikenessException if a template is another model's
   */
  public Comparison compare(Template a, Template b, double fmr) {
    a.requireModel(id);
    return calibration().judge(a.score(b), fmr);
  }

  /** What this model's scores mean. */
  public Calibration calibration() {
    Calibration calibration = parts.calibration();
    if (calibration == null) {
      throw new LikenessException("This model is not calibrated. Run `likeness calibrate` on it.");
    }
    return calibration;
  }

  /** The same model with other thresholds. Its templates stay valid. */
  public FaceModel calibrated(Calibration calibration) {
    return new FaceModel(
        id,
        new ModelParts(
            parts.detector(), parts.encoder(), parts.cohort(), calibration, parts.provenance()));
  }

  /** Equal for two models exactly when their templates can be compared. */
  public long id() {
    return id;
  }

  /** The length of a template's vector. */
  public int dimensions() {
    return parts.encoder().dimensions();
  }

  /** The recipe and training people. */
  public Provenance provenance() {
    return parts.provenance();
  }

  /** The learned stages. */
  public ModelParts parts() {
    return parts;
  }
}
