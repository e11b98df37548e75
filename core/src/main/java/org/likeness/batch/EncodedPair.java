package org.likeness.batch;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.likeness.FaceModel;
import org.likeness.error.PhotoException;
import org.likeness.template.Comparison;

/** What came of both photos of a pair. Immutable. */
public record EncodedPair(Outcome<EncodedFace> a, Outcome<EncodedFace> b) {
  /** Encodes the pairs, in their order. A file that several of them name is encoded once. */
  public static List<EncodedPair> of(List<PhotoPair> pairs, BatchEncoder encoder) {
    List<Path> photos =
        pairs.stream().flatMap(pair -> Stream.of(pair.a(), pair.b())).distinct().toList();
    Map<Path, Outcome<EncodedFace>> outcomes = new HashMap<>();
    encoder.encode(photos, outcome -> outcomes.put(outcome.photo(), outcome));
    Function<Path, Outcome<EncodedFace>> of = photo -> Objects.requireNonNull(outcomes.get(photo));
    return pairs.stream()
        .map(pair -> new EncodedPair(of.apply(pair.a()), of.apply(pair.b())))
        .toList();
  }

  /**
   * Whether the two show one person.
   *
   * @throws PhotoException if either photo failed
   */
  public Comparison compare(FaceModel model, double fmr) {
    return model.compare(a.value().template(), b.value().template(), fmr);
  }
}
