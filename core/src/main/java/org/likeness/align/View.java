package org.likeness.align;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.face.FaceImage;
import org.likeness.face.Landmarks;
import org.likeness.image.Plane;
import org.likeness.image.TanTriggs;
import org.likeness.image.WeightedPlane;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;

/**
 * What a descriptor sees of a face. Immutable and thread-safe.
 *
 * @param lighting the light normalisation, if any
 */
public record View(Crop crop, @Nullable TanTriggs lighting, Sides sides) {
  /** Which images of a face are described. A model file holds the position in this list. */
  public enum Sides {
    /** The face as it is. */
    PLAIN,
    /** The face and its mirror image. */
    MIRRORED,
    /** Both, turned to the front where there are landmarks to do it by. */
    FRONTAL
  }

  /** The face's crop, without its mirror image. */
  public Plane plain(FaceImage face) {
    return sides == Sides.FRONTAL ? of(face).getFirst().image() : lit(crop.of(face));
  }

  /** The face's crop and, if the view has it, the mirrored face's. */
  public List<WeightedPlane> of(FaceImage face) {
    Landmarks landmarks = face.landmarks();
    if (sides == Sides.FRONTAL && landmarks != null) {
      return FrontalSides.of(crop, face.photo().gray(), landmarks).stream()
          .map(side -> new WeightedPlane(lit(side.image()), side.weight()))
          .toList();
    }
    WeightedPlane plain = new WeightedPlane(lit(crop.of(face)), 1);
    if (sides == Sides.PLAIN) {
      return List.of(plain);
    }
    Crop opposite = crop.opposite();
    Plane other = opposite.equals(crop) ? plain.image() : lit(opposite.of(face));
    return List.of(plain, new WeightedPlane(other.mirrored(), 1));
  }

  private Plane lit(Plane image) {
    return lighting == null ? image : lighting.apply(image);
  }

  /** Writes the view. */
  public void write(ModelOutput out) {
    crop.write(out);
    out.optional(lighting, TanTriggs::write);
    out.choice(List.of(Sides.values()), sides);
  }

  /** Reads what {@link #write} wrote. */
  public static View read(ModelInput in) {
    return new View(
        Crop.read(in), in.optional(TanTriggs::read), in.choice(List.of(Sides.values())));
  }
}
