package org.likeness.training;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.likeness.face.FaceImage;
import org.likeness.image.Gaussian;
import org.likeness.image.Plane;
import org.likeness.photo.Photo;
import org.likeness.training.linalg.Matrix;
import org.likeness.training.recipe.Recipe;

/** People whose photos are a smooth pattern of their own, with some noise and another light. */
public final class MadeUpFaces {
  private MadeUpFaces() {}

  public static List<LabelledFace> of(int people, int photos, long seed) {
    Random random = new Random(seed);
    List<LabelledFace> faces = new ArrayList<>();
    for (int person = 0; person < people; person++) {
      Plane own = pattern(random);
      for (int photo = 0; photo < photos; photo++) {
        Plane image = pattern(random);
        int light = 100 + random.nextInt(50);
        for (int i = 0; i < 40 * 48; i++) {
          image.values()[i] = light + 120 * own.values()[i] + 40 * image.values()[i];
        }
        faces.add(
            new LabelledFace(
                "person " + seed + "-" + person, FaceImage.cropped(Photo.of(image.toGray()))));
      }
    }
    return faces;
  }

  /** A recipe cut down to these small faces. */
  public static Recipe small(String name) {
    return Recipe.named(name)
        .with(
            "size=40x48",
            "cells=2x2",
            "words=8",
            "regions=2x1",
            "patches=2x2",
            "lbp.radii=2",
            "lpq.windows=5",
            "bsif.sizes=5",
            "bsif.patches=2000",
            "kmeans.samples=500");
  }

  private static Plane pattern(Random random) {
    return Gaussian.blur(new Plane(40, 48, Matrix.gaussian(1, 40 * 48, random).row(0)), 1.5, 1.5);
  }
}
