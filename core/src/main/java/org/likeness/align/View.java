package org.likeness.align;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.face.FaceImage;
import org.likeness.image.Plane;
import org.likeness.image.TanTriggs;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;

/**
 * What a descriptor sees of a face. Immutable and thread-safe.
 *
 * @param lighting the light normalisation, if any
 * @param mirror whether the mirrored face is described too
 */
public record View(Crop crop, @Nullable TanTriggs lighting, boolean mirror) {
  /** The face's crop, without its mirror image. */
  public Plane plain(FaceImage face) {
    return lit(crop.of(face));
  }

  /** The face's crop and, with {@link #mirror}, the mirrored face's. */
  public List<Plane> of(FaceImage face) {
    Plane plain = plain(face);
    if (!mirror) {
      return List.of(plain);
    }
    Crop opposite = crop.opposite();
    return List.of(plain, (opposite.equals(crop) ? plain : lit(opposite.of(face))).mirrored());
  }

  private Plane lit(Plane image) {
    return lighting == null ? image : lighting.apply(image);
  }

  /** Writes the view. */
  public void write(ModelOutput out) {
    crop.write(out);
    out.optional(lighting, TanTriggs::write);
    out.flag(mirror);
  }

  /** Reads what {@link #write} wrote. */
  public static View read(ModelInput in) {
    return new View(Crop.read(in), in.optional(TanTriggs::read), in.flag());
  }
}
