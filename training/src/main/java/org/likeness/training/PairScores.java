package org.likeness.training;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.likeness.FaceModel;
import org.likeness.template.Template;
import org.likeness.work.Parallel;

/**
 * Scores of pairs of photos, each list rising. Do not write to the arrays.
 *
 * @param genuine those of one person
 * @param impostor those of two people
 * @param peoplePairs how many different pairs of people the impostor scores come from
 */
public record PairScores(double[] genuine, double[] impostor, long peoplePairs) {
  /** Photos of a person that are paired, so that nobody outweighs the rest. */
  private static final int PHOTOS_A_PERSON = 10;

  /** Faces that are paired, at most: they make two million pairs. */
  private static final int MOST_FACES = 2000;

  /** Sorts copies of the scores. */
  public PairScores {
    genuine = genuine.clone();
    impostor = impostor.clone();
    Arrays.sort(genuine);
    Arrays.sort(impostor);
  }

  /**
   * All pairs among up to 2,000 of the faces, at most ten a person. A copy of a photo is left out.
   */
  public static PairScores of(FaceModel model, List<LabelledFace> faces) {
    List<LabelledFace> all = People.of(faces, 0).capped(PHOTOS_A_PERSON).faces();
    List<LabelledFace> used = all.subList(0, Math.min(all.size(), MOST_FACES));
    List<Template> templates = model.encodeAll(used.stream().map(LabelledFace::image).toList());
    Map<Template, String> people = new LinkedHashMap<>();
    for (int i = 0; i < used.size(); i++) {
      people.putIfAbsent(templates.get(i), used.get(i).person());
    }
    return of(List.copyOf(people.keySet()), List.copyOf(people.values()));
  }

  /** All pairs among the templates, given whose each is. */
  public static PairScores of(List<Template> templates, List<String> people) {
    List<double[]> rows =
        Parallel.map(
            templates.size(),
            i ->
                IntStream.range(0, i)
                    .mapToDouble(j -> templates.get(i).score(templates.get(j)))
                    .toArray());
    DoubleStream.Builder genuine = DoubleStream.builder();
    DoubleStream.Builder impostor = DoubleStream.builder();
    for (int i = 0; i < rows.size(); i++) {
      for (int j = 0; j < i; j++) {
        (people.get(i).equals(people.get(j)) ? genuine : impostor).add(rows.get(i)[j]);
      }
    }
    long different = people.stream().distinct().count();
    return new PairScores(
        genuine.build().toArray(), impostor.build().toArray(), different * (different - 1) / 2);
  }

  /** These scores and those of other people. */
  public PairScores plus(PairScores other) {
    return new PairScores(
        DoubleStream.concat(Arrays.stream(genuine), Arrays.stream(other.genuine)).toArray(),
        DoubleStream.concat(Arrays.stream(impostor), Arrays.stream(other.impostor)).toArray(),
        peoplePairs + other.peoplePairs);
  }

  /** The share of true pairs that reach a threshold. */
  public double trueAccepts(double threshold) {
    return reaching(genuine, threshold);
  }

  /** The share of strangers' pairs that reach a threshold. */
  public double falseMatches(double threshold) {
    return reaching(impostor, threshold);
  }

  /**
   * The mean of the shares of true and strangers' pairs judged rightly, where the two are equal.
   */
  public double accuracy() {
    double low = Math.min(genuine[0], impostor[0]);
    double high = Math.max(genuine[genuine.length - 1], impostor[impostor.length - 1]);
    for (int halving = 0; halving < 30; halving++) {
      double middle = (low + high) / 2;
      if (falseMatches(middle) > 1 - trueAccepts(middle)) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return (trueAccepts(high) + 1 - falseMatches(high)) / 2;
  }

  private static double reaching(double[] rising, double threshold) {
    // Just below the threshold there is no tie to break.
    int found = Arrays.binarySearch(rising, Math.nextDown(threshold));
    return 1 - (double) (found < 0 ? -found - 1 : found + 1) / rising.length;
  }
}
