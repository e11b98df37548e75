package org.likeness.pipeline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.likeness.align.View;
import org.likeness.face.FaceImage;
import org.likeness.image.WeightedPlane;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;
import org.likeness.subspace.Part;

/**
 * The encoder of every recipe: crop, describe, project each part, join, and perhaps project once
 * more. Parts with a negative weight are joined last. Immutable and thread-safe.
 *
 * @param layers later steps, each the parts taken of the joined result of the step before
 */
public record Pipeline(List<Branch> branches, List<List<Part>> layers) implements FaceEncoder {
  /** The {@link #kind} of a pipeline. */
  public static final String KIND = "pipeline";

  /** Copies the lists. */
  public Pipeline {
    branches = List.copyOf(branches);
    layers = layers.stream().map(List::copyOf).toList();
  }

  @Override
  public int dimensions() {
    return lastParts().stream().mapToInt(Part::outputs).sum();
  }

  @Override
  public int negativeDimensions() {
    return lastParts().stream().filter(part -> part.weight() < 0).mapToInt(Part::outputs).sum();
  }

  @Override
  public double norm() {
    return Math.sqrt(lastParts().stream().mapToDouble(part -> Math.max(0, part.weight())).sum());
  }

  @Override
  public float[][] encode(List<FaceImage> faces) {
    List<FaceImage> compact = faces.stream().map(FaceImage::compact).toList();
    Map<View, List<List<WeightedPlane>>> crops = new HashMap<>();
    List<float[][]> results = new ArrayList<>();
    for (Branch branch : branches) {
      float[][] features =
          crops
              .computeIfAbsent(branch.view(), view -> compact.stream().map(view::of).toList())
              .stream()
              .map(branch.features()::of)
              .toArray(float[][]::new);
      branch.parts().forEach(part -> results.add(part.apply(features)));
    }
    float[][] joined = join(branchParts(), results);
    for (List<Part> layer : layers) {
      joined = apply(layer, joined);
    }
    return joined;
  }

  /** This pipeline with one more layer. */
  public Pipeline then(List<Part> layer) {
    return new Pipeline(branches, Stream.concat(layers.stream(), Stream.of(layer)).toList());
  }

  /** The joined results of a layer's parts for each vector. */
  public static float[][] apply(List<Part> layer, float[][] vectors) {
    return join(layer, layer.stream().map(part -> part.apply(vectors)).toList());
  }

  private static float[][] join(List<Part> parts, List<float[][]> results) {
    float[][] out =
        new float[results.getFirst().length][parts.stream().mapToInt(Part::outputs).sum()];
    int at = 0;
    for (boolean negative : new boolean[] {false, true}) {
      for (int p = 0; p < parts.size(); p++) {
        if ((parts.get(p).weight() < 0) == negative) {
          for (int i = 0; i < out.length; i++) {
            System.arraycopy(results.get(p)[i], 0, out[i], at, parts.get(p).outputs());
          }
          at += parts.get(p).outputs();
        }
      }
    }
    return out;
  }

  private List<Part> branchParts() {
    return branches.stream().flatMap(branch -> branch.parts().stream()).toList();
  }

  private List<Part> lastParts() {
    return layers.isEmpty() ? branchParts() : layers.getLast();
  }

  @Override
  public String kind() {
    return KIND;
  }

  @Override
  public void write(ModelOutput out) {
    out.list(branches, Branch::write);
    out.list(layers, (layer, to) -> to.list(layer, Part::write));
  }

  /** Reads what {@link #write} wrote. */
  public static Pipeline read(ModelInput in) {
    return new Pipeline(in.list(Branch::read), in.list(from -> from.list(Part::read)));
  }
}
