package org.likeness.benchmarks.gallery;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;
import org.likeness.FaceModel;
import org.likeness.gallery.Gallery;
import org.likeness.gallery.HeadCrop;
import org.likeness.gallery.NewFace;
import org.likeness.template.Template;
import org.likeness.work.Parallel;

/**
 * Any number of made-up people. Each template is a mix of three real ones, so that the crowd
 * spreads as real faces do and not as uniform noise.
 */
public record Crowd(List<Template> real) {
  /** A stand-in: a search never reads crops. */
  private static final HeadCrop CROP = new HeadCrop(new byte[0], null, true);

  /** A crowd mixed from LFW's test people. */
  public static Crowd of(FaceModel model) throws IOException {
    return new Crowd(FaceSet.LFW.people(model).stream().flatMap(List::stream).toList());
  }

  static NewFace face(String person, int photo, Template template) {
    return new NewFace(UUID.randomUUID(), person, photo, template, CROP);
  }

  /** The enrolled photo of a person. */
  Template person(int person) {
    return photo(person, 0, 0);
  }

  /** Another photo of a person, with this much of some other mix added. */
  Template photo(int person, int shot, double noise) {
    SplittableRandom random = new SplittableRandom(person);
    Template like = real.get(random.nextInt(real.size()));
    float[] vector = like.vector();
    double length = length(vector);
    add(vector, random, 2, 1);
    add(vector, new SplittableRandom(~(1000L * person + shot)), noise > 0 ? 3 : 0, noise);
    double largest = 0;
    for (float value : vector) {
      largest = Math.max(largest, Math.abs(value));
    }
    byte[] codes = new byte[vector.length];
    for (int i = 0; i < codes.length; i++) {
      codes[i] = (byte) Math.round(127 * vector[i] / largest);
    }
    return new Template(
        like.modelId(),
        like.negativeDimensions(),
        codes,
        (float) (largest / 127 * length / length(vector)),
        like.cohortMean(),
        like.cohortDeviation(),
        1);
  }

  private void add(float[] vector, SplittableRandom random, int count, double weight) {
    for (int n = 0; n < count; n++) {
      float[] other = real.get(random.nextInt(real.size())).vector();
      float signed = (float) (random.nextBoolean() ? weight : -weight);
      for (int i = 0; i < vector.length; i++) {
        vector[i] += signed * other[i];
      }
    }
  }

  private static double length(float[] vector) {
    double squares = 0;
    for (float value : vector) {
      squares += value * value;
    }
    return Math.sqrt(squares);
  }

  /** The file of a gallery with one photo each of this many people, which is made if missing. */
  public Path gallery(FaceModel model, int people) {
    Path file = FaceSet.SCRATCH.resolve("crowd-%x-%d.db".formatted(model.id(), people));
    try (Gallery gallery = Gallery.open(file, model)) {
      for (int from = (int) gallery.size().people(); from < people; from += 50_000) {
        int first = from;
        gallery.add(
            Parallel.map(
                Math.min(50_000, people - from),
                i -> face("Person " + (first + i), 0, person(first + i))));
      }
    }
    return file;
  }
}
