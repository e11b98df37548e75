package org.likeness.gallery;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import org.likeness.draw.Markup;
import org.likeness.face.Box;
import org.likeness.photo.Photo;

/**
 * A face in a photo, and who it is. Immutable.
 *
 * @param person empty for a stranger
 * @param candidates different people, the best first; none for a face too poor to judge
 */
public record IdentifiedFace(Box box, Optional<String> person, List<Candidate> candidates) {
  /** A copy of a photo with its faces framed and named. */
  public static BufferedImage draw(Photo photo, List<IdentifiedFace> faces) {
    Markup markup = new Markup(photo);
    for (IdentifiedFace face : faces) {
      markup.box(
          face.box(),
          face.person().orElse("unknown"),
          face.person().isPresent() ? Markup.FOUND : Markup.UNKNOWN);
    }
    return markup.image();
  }
}
