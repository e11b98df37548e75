package org.likeness.gallery;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.FaceModel;
import org.likeness.draw.Pictures;
import org.likeness.error.LikenessException;
import org.likeness.error.PhotoException;
import org.likeness.face.Box;
import org.likeness.face.FaceImage;
import org.likeness.face.FaceSearch;
import org.likeness.face.Landmarks;
import org.likeness.image.Point;
import org.likeness.image.Similarity;
import org.likeness.photo.Photo;
import org.likeness.template.Template;

/**
 * What a gallery keeps of a photo, so that any later model can encode the face again: the whole
 * head with a margin, in colour. The eyes are 56 pixels apart, or less where the photo had no more.
 * Immutable, as long as nobody writes to the bytes.
 *
 * @param landmarks in the crop's pixels; null if the model had no detector
 * @param cropped whether the photo was given as one cropped face, and is therefore kept whole
 */
public record HeadCrop(byte[] jpeg, @Nullable Landmarks landmarks, boolean cropped) {
  private static final byte FORMAT = 1;
  private static final double EYE_DISTANCE = 56;
  private static final float QUALITY = 0.92f;

  /** The middle of the crop on {@link Landmarks#MEAN}, and its reach, in eye distances. */
  private static final Point MIDDLE = new Point(0, 0.4);

  private static final double REACH = 2.6;

  /** The shorter and the longer side, at most, of an image that is kept whole. */
  private static final double SHORT_SIDE = 256;

  private static final double LONG_SIDE = 1024;

  /** Crops a face. */
  public static HeadCrop of(FaceImage face, boolean cropped) {
    Photo photo = face.photo();
    Landmarks landmarks = face.landmarks();
    if (cropped || landmarks == null) {
      double shrink =
          Math.max(
              Math.min(photo.width(), photo.height()) / SHORT_SIDE,
              Math.max(photo.width(), photo.height()) / LONG_SIDE);
      return cut(face, new Box(0, 0, photo.width(), photo.height()), shrink, true);
    }
    Similarity pose = landmarks.pose();
    Point middle = pose.apply(MIDDLE);
    double reach = REACH * pose.scale();
    double left = Math.floor(Math.clamp(middle.x() - reach, 0, photo.width() - 1));
    double top = Math.floor(Math.clamp(middle.y() - reach, 0, photo.height() - 1));
    double right = Math.min(middle.x() + reach, photo.width());
    double bottom = Math.min(middle.y() + reach, photo.height());
    return cut(
        face, new Box(left, top, right - left, bottom - top), pose.scale() / EYE_DISTANCE, false);
  }

  private static HeadCrop cut(FaceImage face, Box box, double shrink, boolean cropped) {
    double step = Math.max(1, shrink);
    Similarity toPhoto = new Similarity(step, 0, box.x(), box.y());
    int width = (int) Math.max(1, Math.round(box.width() / step));
    int height = (int) Math.max(1, Math.round(box.height() / step));
    Landmarks landmarks = face.landmarks();
    return new HeadCrop(
        Pictures.jpeg(face.photo().crop(toPhoto, width, height).toImage(), QUALITY),
        landmarks == null ? null : landmarks.moved(toPhoto.inverse()),
        cropped);
  }

  /** Reads what {@link #toBytes} gave. */
  public static HeadCrop fromBytes(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    if (bytes.length < 3 || in.get() != FORMAT) {
      throw new LikenessException("These bytes are no head crop, or one from a newer version.");
    }
    boolean cropped = in.get() != 0;
    List<Point> points = new ArrayList<>();
    for (int count = in.get(); points.size() < count; ) {
      points.add(new Point(in.getFloat(), in.getFloat()));
    }
    return new HeadCrop(
        Arrays.copyOfRange(bytes, in.position(), bytes.length),
        points.isEmpty() ? null : Landmarks.of(points),
        cropped);
  }

  /** The crop in a form that every later version reads. */
  public byte[] toBytes() {
    List<Point> points = landmarks == null ? List.of() : landmarks.points();
    ByteBuffer out = ByteBuffer.allocate(3 + 2 * Float.BYTES * points.size() + jpeg.length);
    out.put(FORMAT).put((byte) (cropped ? 1 : 0)).put((byte) points.size());
    points.forEach(point -> out.putFloat((float) point.x()).putFloat((float) point.y()));
    return out.put(jpeg).array();
  }

  /** The face's template under a model, as enrolling the photo would give it. */
  Template encode(FaceModel model) {
    if (!cropped && model.parts().detector() == null) {
      throw new LikenessException(
          "This model takes only cropped faces, and the gallery holds faces from whole photos.");
    }
    Photo photo = Photo.read(jpeg);
    FaceImage face = cropped ? located(photo, model) : new FaceImage(photo, landmarks);
    return model.encodeAll(List.of(face)).getFirst();
  }

  // One face that the new detector misses must not stop a migration.
  private FaceImage located(Photo photo, FaceModel model) {
    try {
      return model.finder().one(photo, FaceSearch.CROPPED).image();
    } catch (PhotoException _) {
      return new FaceImage(photo, landmarks);
    }
  }
}
