package org.likeness.training;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.likeness.FaceModel;
import org.likeness.ModelParts;
import org.likeness.Provenance;
import org.likeness.kernel.Norms;
import org.likeness.pipeline.Pipeline;
import org.likeness.subspace.Part;
import org.likeness.subspace.Projection;
import org.likeness.template.Cohort;
import org.likeness.training.linalg.Matrix;
import org.likeness.training.subspace.Classes;
import org.likeness.training.subspace.Discriminant;

/**
 * Fits a ready model to a few people's photos, with one more layer: their camera's common offset is
 * removed, and what varies within a person there is scaled down. Both are shrunk toward no change.
 */
final class Adaptation {
  /** With this many people, half of their mean is taken for the camera's. */
  private static final double PEOPLE_FOR_HALF = 10;

  /** The measured scatter never counts for more than a third. */
  private static final double LEAST_SHRINKAGE = 2;

  private Adaptation() {}

  /** The adapted model, given the faces' vectors without their negative dimensions. */
  static FaceModel of(FaceModel base, List<LabelledFace> faces, Matrix identity) {
    Pipeline pipeline = (Pipeline) base.parts().encoder();
    int positive = identity.columns();
    Classes people = Classes.of(faces.stream().map(LabelledFace::person).toList());
    float[] offset =
        Matrix.of(
                IntStream.range(0, people.size())
                    .mapToObj(p -> people.rows(p, identity).mean())
                    .toList())
            .mean();
    Norms.scale(offset, 0, positive, (float) (people.size() / (people.size() + PEOPLE_FOR_HALF)));
    double shrinkage =
        LEAST_SHRINKAGE + (double) positive / Math.max(1, faces.size() - people.size());
    Matrix map =
        Discriminant.whitenedWithin(Matrix.identity(positive), identity, people, shrinkage);
    Set<Long> names =
        base.provenance().with(faces.stream().map(LabelledFace::person).toList()).people();
    return FaceModel.of(
        new ModelParts(
            base.parts().detector(),
            pipeline.then(List.of(new Part(0, positive, Projection.of(map.values(), offset), 1))),
            Cohort.NONE,
            null,
            new Provenance(
                base.provenance().recipe() + ", adapted", base.provenance().settings(), 0, names)));
  }
}
