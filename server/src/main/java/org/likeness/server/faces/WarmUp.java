package org.likeness.server.faces;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import org.likeness.FaceModel;
import org.likeness.draw.Pictures;
import org.likeness.face.FaceImage;
import org.likeness.face.Landmarks;
import org.likeness.image.Similarity;
import org.likeness.photo.Photo;

/**
 * Matches a made-up photo in the background. Until Java has compiled the vector kernels they are a
 * hundred times slower, and the first clients would pay for that. Thread-safe.
 */
public final class WarmUp implements AutoCloseable {
  private static final int ROUNDS = 150;
  private static final int SIDE = 256;
  private static final Landmarks FACE = Landmarks.MEAN.moved(new Similarity(48, 0, 128, 108));

  private volatile boolean stopped;

  /** Starts at once, and ends by itself as soon as {@code idle} is false. */
  public WarmUp(FaceModel model, BooleanSupplier idle) {
    Thread.ofPlatform().daemon().name("likeness-warm-up").start(() -> run(model, idle));
  }

  private void run(FaceModel model, BooleanSupplier idle) {
    BufferedImage noise = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
    noise.setRGB(0, 0, SIDE, SIDE, new Random(0).ints(SIDE * SIDE).toArray(), 0, SIDE);
    byte[] file = Pictures.jpeg(noise, 0.5f);
    for (int round = 0; round < ROUNDS && !stopped && idle.getAsBoolean(); round++) {
      Photo photo = Photo.read(file);
      boolean whole = model.parts().detector() != null;
      if (whole) {
        var _ = model.detect(photo);
      }
      var _ = model.encodeAll(List.of(new FaceImage(photo, whole ? FACE : null)));
    }
  }

  /** Makes the current round the last. */
  @Override
  public void close() {
    stopped = true;
  }
}
