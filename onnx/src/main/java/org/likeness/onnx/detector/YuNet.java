package org.likeness.onnx.detector;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.likeness.error.LikenessException;
import org.likeness.error.PhotoException;
import org.likeness.face.Box;
import org.likeness.face.Face;
import org.likeness.face.FaceDetector;
import org.likeness.image.GrayImage;
import org.likeness.image.Point;
import org.likeness.image.Similarity;
import org.likeness.onnx.network.Graph;
import org.likeness.onnx.network.Network;
import org.likeness.onnx.network.Port;
import org.likeness.photo.Photo;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;
import org.likeness.store.Stage;
import org.likeness.store.StageReader;
import org.likeness.work.Parallel;

/**
 * Wu, Peng and Yu, <i>YuNet: A Tiny Millisecond-level Face Detector</i>, in the layout of March
 * 2023. Immutable and thread-safe.
 *
 * <p>The network knows faces of about 10 to 300 pixels. A larger photo is therefore shown to it at
 * several sizes, and a face that was tiny or huge there is looked at again for its landmarks.
 */
public record YuNet(Network network) implements FaceDetector {
  private static final String KIND = "onnx-yunet";
  private static final double CONFIDENT = 0.7;

  /** Enough for a face that is known to be there. */
  private static final double PLAUSIBLE = 0.3;

  /** The smallest face, in the network's pixels, that it finds reliably. */
  private static final int SMALLEST = 16;

  /** By default faces are looked for down to this share of the photo's mean side. */
  private static final double SMALLEST_SHARE = 1.0 / 36;

  /** Faces outside these sizes, in the network's pixels, get a second look. */
  private static final int SHARP_FROM = 48;

  private static final int SHARP_TO = 224;

  /** A close look is an image of this side, in which the face is half as large. */
  private static final int LOOK = 160;

  /**
   * The detector of a user's network, whether its input has a fixed size or not.
   *
   * @throws LikenessException if its inputs or outputs are not those of YuNet
   */
  public static YuNet of(Network network) {
    List<Port> outputs = network.outputs();
    if (!outputs.stream().map(Port::name).toList().containsAll(Anchors.OUTPUTS)
        || !outputs.stream().allMatch(port -> port.type().equals("float"))) {
      throw new LikenessException(
          network.name()
              + " has the wrong outputs for a detector: it gives "
              + outputs
              + ", and YuNet of March 2023 gives cls, obj, bbox and kps at strides 8, 16 and 32."
              + " Are the detector and the encoder swapped?");
    }
    YuNet detector = new YuNet(Graph.withFreeSize(network));
    detector.detect(Photo.of(new GrayImage(96, 64, new byte[96 * 64])), 0);
    return detector;
  }

  @Override
  public List<Face> detect(Photo photo, int minFace) {
    double smallest =
        minFace > 0 ? minFace : SMALLEST_SHARE * Math.sqrt((double) photo.width() * photo.height());
    int factor =
        (int) Math.max(1, Math.min(smallest, Math.min(photo.width(), photo.height())) / SMALLEST);
    List<Sighting> sightings =
        Parallel.map(
                Tile.covering(photo.width(), photo.height(), factor), tile -> search(photo, tile))
            .stream()
            .flatMap(List::stream)
            .toList();
    return Parallel.map(Sighting.merged(sightings), sighting -> sharpened(photo, sighting)).stream()
        .filter(face -> size(face) >= minFace)
        .map(face -> within(face, photo))
        .filter(face -> face.box().area() > 0)
        .sorted(Comparator.comparingDouble(face -> -face.box().area()))
        .toList();
  }

  @Override
  public Face locateCropped(Photo photo) {
    Box whole = new Box(0, 0, photo.width(), photo.height());
    double size = 0.8 * Math.max(photo.width(), photo.height());
    return look(photo, whole, size)
        .filter(face -> fills(face, photo))
        .findFirst()
        .map(face -> within(face, photo))
        // Guessing would not do: an encoder takes all images without a face for one person.
        .orElseThrow(
            () ->
                new PhotoException(
                    PhotoException.Reason.NO_FACE, "No face was found in the cropped image."));
  }

  /** Whether a face could be the one that a crop was cut around, and not a shadow in it. */
  private static boolean fills(Face face, Photo crop) {
    Similarity pose = face.landmarks().pose();
    Point nose = face.landmarks().nose();
    double share = pose.scale() / Math.min(crop.width(), crop.height());
    return (face.confidence() >= CONFIDENT ? share > 0.1 : share > 0.25 && share < 0.7)
        && Math.abs(nose.x() / crop.width() - 0.5) < 0.3
        && Math.abs(nose.y() / crop.height() - 0.5) < 0.3;
  }

  private List<Sighting> search(Photo photo, Tile tile) {
    return Anchors.faces(network, tile.of(photo), CONFIDENT, tile.toPhoto()).stream()
        .filter(face -> tile.owns(face.box(), photo.width(), photo.height()))
        .map(face -> new Sighting(face, tile.factor()))
        .toList();
  }

  private Face sharpened(Photo photo, Sighting sighting) {
    Face face = sighting.face();
    double seen = size(face) / sighting.factor();
    boolean hasMore = seen > SHARP_TO || (seen < SHARP_FROM && sighting.factor() > 1);
    return hasMore
        ? look(photo, face.box(), size(face))
            .filter(closer -> closer.box().overlap(face.box()) > Sighting.SAME_FACE)
            .findFirst()
            .orElse(face)
        : face;
  }

  /** The faces in a close look at one of that size, the most confident first. */
  private Stream<Face> look(Photo photo, Box box, double size) {
    Similarity toPhoto =
        new Similarity(2 * size / LOOK, 0, 0, 0)
            .taking(new Point(LOOK / 2.0, LOOK / 2.0), box.center());
    List<Face> faces = Anchors.faces(network, photo.crop(toPhoto, LOOK, LOOK), PLAUSIBLE, toPhoto);
    return Sighting.merged(faces.stream().map(face -> new Sighting(face, 1)).toList()).stream()
        .map(Sighting::face);
  }

  private static double size(Face face) {
    return Math.max(face.box().width(), face.box().height());
  }

  private static Face within(Face face, Photo photo) {
    Box box = face.box();
    double left = Math.clamp(box.x(), 0, photo.width());
    double top = Math.clamp(box.y(), 0, photo.height());
    double right = Math.clamp(box.x() + box.width(), left, photo.width());
    double bottom = Math.clamp(box.y() + box.height(), top, photo.height());
    return new Face(
        new Box(left, top, right - left, bottom - top), face.confidence(), face.landmarks());
  }

  @Override
  public String kind() {
    return KIND;
  }

  @Override
  public void write(ModelOutput out) {
    out.bytes(network.bytes());
  }

  /** Reads the detector from a model file. Thread-safe. */
  public static final class Reader implements StageReader {
    @Override
    public String kind() {
      return KIND;
    }

    @Override
    public Stage read(ModelInput in) {
      return new YuNet(new Network("The model's detector", in.bytes()));
    }
  }
}
