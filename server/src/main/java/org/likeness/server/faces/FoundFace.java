package org.likeness.server.faces;

import org.jspecify.annotations.Nullable;
import org.likeness.face.Box;
import org.likeness.face.Face;
import org.likeness.face.FaceImage;
import org.likeness.server.reply.Reply;
import tools.jackson.databind.node.ObjectNode;

/**
 * A face in an uploaded photo. Immutable.
 *
 * @param detected null where the photo was taken as one cropped face
 */
public record FoundFace(FaceImage image, @Nullable Face detected) {
  /** How sure the detector is, from 0 to 1. */
  public double probability() {
    return detected == null ? 1 : detected.confidence();
  }

  /** An object with the face's {@code box}, cut to the photo so that clients can crop by it. */
  public ObjectNode json() {
    int width = image.photo().width();
    int height = image.photo().height();
    Box box = detected == null ? new Box(0, 0, width, height) : detected.box();
    ObjectNode json = Reply.object();
    json.putObject("box")
        .put("probability", Math.rint(probability() * 1e5) / 1e5)
        .put("x_min", Math.clamp(Math.round(box.x()), 0, width))
        .put("y_min", Math.clamp(Math.round(box.y()), 0, height))
        .put("x_max", Math.clamp(Math.round(box.x() + box.width()), 0, width))
        .put("y_max", Math.clamp(Math.round(box.y() + box.height()), 0, height));
    return json;
  }
}
