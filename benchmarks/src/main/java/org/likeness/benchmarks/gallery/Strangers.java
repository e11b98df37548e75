package org.likeness.benchmarks.gallery;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.likeness.FaceModel;
import org.likeness.benchmarks.input.Checkout;
import org.likeness.gallery.Gallery;
import org.likeness.gallery.NewFace;
import org.likeness.template.Template;

/**
 * How many strangers a gallery names at its default setting, and how many of its own people. Each
 * draw splits a set's people in halves. Some or all of one half are enrolled, and every photo of
 * the other half probes. {@code -Dphotos} sets the photos a person, 3 by default.
 */
public final class Strangers {
  private static final int PHOTOS = Integer.getInteger("photos", 3);

  /** Shares of one draw; {@code right} is NaN if no enrolled person has a photo left. */
  private record Draw(double strangers, double right) {}

  private Strangers() {}

  /** Prints a line for each set and size of gallery. */
  public static void main(String[] args) throws IOException {
    FaceModel model = Checkout.model();
    Path file = Files.createTempFile(Files.createDirectories(FaceSet.SCRATCH), "strangers", ".db");
    try (Gallery gallery = Gallery.open(file, model)) {
      for (FaceSet set : FaceSet.values()) {
        List<List<Template>> people = set.people(model);
        int half = people.size() / 2;
        for (int size : IntStream.of(1, 2, 5, Math.min(20, half), half).distinct().toArray()) {
          report(
              set + ", " + size,
              size > 100 ? 10 : 200,
              random -> draw(gallery, people, size, List.of(), random));
        }
      }
      // Most people are enrolled from other photos, and a few from the camera that strangers face.
      List<List<Template>> web = FaceSet.LFW.people(model);
      for (FaceSet set : List.of(FaceSet.ORL, FaceSet.YALE_B)) {
        List<List<Template>> door = set.people(model);
        for (int[] mix : new int[][] {{3, 17}, {10, 100}, {19, 300}}) {
          report(
              set + ", " + mix[0] + " among " + mix[1],
              mix[1] > 20 ? 40 : 200,
              random ->
                  draw(gallery, door, mix[0], shuffled(web, random).subList(0, mix[1]), random));
        }
      }
    }
    Files.delete(file);
  }

  private static void report(String title, int count, Function<Random, Draw> draw) {
    List<Draw> draws = IntStream.range(0, count).mapToObj(Random::new).map(draw).toList();
    System.out.printf(
        "%-22s %5.2f%% of strangers named, %5.1f%% named rightly (%d draws)%n",
        title, percent(draws, Draw::strangers), percent(draws, Draw::right), count);
  }

  private static Draw draw(
      Gallery gallery,
      List<List<Template>> all,
      int size,
      List<List<Template>> others,
      Random random) {
    List<List<Template>> people = shuffled(all, random);
    List<NewFace> faces = new ArrayList<>();
    List<Template> probes = new ArrayList<>();
    List<String> names = new ArrayList<>();
    for (int person = 0; person < size; person++) {
      List<Template> photos = shuffled(people.get(person), random);
      for (int photo = 0; photo < photos.size(); photo++) {
        if (photo < PHOTOS) {
          faces.add(Crowd.face("P" + person, photo, photos.get(photo)));
        } else {
          probes.add(photos.get(photo));
          names.add("P" + person);
        }
      }
    }
    for (int other = 0; other < others.size(); other++) {
      for (int photo = 0; photo < Math.min(PHOTOS, others.get(other).size()); photo++) {
        faces.add(Crowd.face("Other " + other, photo, others.get(other).get(photo)));
      }
    }
    gallery.clear();
    gallery.add(faces);
    List<Optional<String>> own = named(gallery, probes);
    List<Optional<String>> strangers =
        named(gallery, people.stream().skip(all.size() / 2).flatMap(List::stream).toList());
    return new Draw(
        (double) strangers.stream().filter(Optional::isPresent).count() / strangers.size(),
        (double)
                IntStream.range(0, own.size())
                    .filter(i -> own.get(i).equals(Optional.of(names.get(i))))
                    .count()
            / own.size());
  }

  private static List<Optional<String>> named(Gallery gallery, List<Template> probes) {
    return gallery.identify(probes, 1, Gallery.DEFAULT_FMR).stream()
        .map(answer -> answer.person())
        .toList();
  }

  private static <T> List<T> shuffled(List<T> items, Random random) {
    List<T> copy = new ArrayList<>(items);
    Collections.shuffle(copy, random);
    return copy;
  }

  private static double percent(List<Draw> draws, ToDoubleFunction<Draw> share) {
    return 100 * draws.stream().mapToDouble(share).filter(Double::isFinite).average().orElse(0);
  }
}
