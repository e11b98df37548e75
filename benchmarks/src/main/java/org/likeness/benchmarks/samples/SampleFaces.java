package org.likeness.benchmarks.samples;

import java.awt.Color;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.likeness.benchmarks.input.Checkout;
import org.likeness.face.Landmarks;
import org.likeness.image.Point;
import org.likeness.training.detect.DetectorData;
import org.likeness.training.detect.MarkedPhoto;

/**
 * Writes the sample photos. Each made-up face is the average of five of LFW View 1's test people,
 * and each of its three photos blends other photos of them. The argument is the folder to write to.
 */
public final class SampleFaces {
  private record Sample(String name, String people) {}

  private static final List<Sample> SAMPLES =
      List.of(
          new Sample(
              "first", "Renee_Zellweger Salma_Hayek Winona_Ryder Maria_Shriver Julie_Gerberding"),
          new Sample(
              "second", "Adrien_Brody Tom_Cruise Pierce_Brosnan Leonardo_DiCaprio Ian_Thorpe"),
          new Sample(
              "third", "Kofi_Annan Jesse_Jackson Charles_Taylor Muhammad_Ali Lucio_Gutierrez"),
          new Sample(
              "fourth", "Nancy_Pelosi Ann_Veneman Ana_Palacio Condoleezza_Rice Yoriko_Kawaguchi"),
          new Sample(
              "fifth",
              "Gerhard_Schroeder George_Robertson Gray_Davis Jeremy_Greenstock Jiang_Zemin"));

  /** How many photos of each person go into one sample photo. */
  private static final int SHARE = 3;

  private SampleFaces() {}

  /** Writes three photos of each face, and a group picture of the first four. */
  public static void main(String[] args) {
    List<MarkedPhoto> photos = new DetectorData(Checkout.DATA).testFaces();
    Path out = Path.of(args[0]);
    Backdrop group = new Backdrop(1160, 420, new Color(0x8fa3b0));
    for (int i = 0; i < SAMPLES.size(); i++) {
      Sample sample = SAMPLES.get(i);
      Color clothes = Color.getHSBColor(0.97f - 0.19f * i, 0.45f, 0.42f);
      List<MarkedPhoto> calm = new ArrayList<>();
      List<MarkedPhoto> smiling = new ArrayList<>();
      List<MarkedPhoto> turned = new ArrayList<>();
      for (String person : sample.people().split(" ", -1)) {
        deal(
            photos.stream().filter(p -> p.person().equals(person)).toList(), calm, smiling, turned);
      }
      new Backdrop(320, 380, new Color(0x8798ab))
          .place(Blend.of(calm, false), clothes, new Point(160, 160), 1.05, 0)
          .save(out.resolve(sample.name() + "-1.jpg"));
      new Backdrop(320, 380, new Color(0xb09f88))
          .place(Blend.of(smiling, false), clothes, new Point(168, 162), 1.1, 7)
          .save(out.resolve(sample.name() + "-2.jpg"));
      new Backdrop(320, 380, new Color(0x869c88))
          .place(Blend.of(turned, true), clothes, new Point(156, 170), 0.95, -6)
          .save(out.resolve(sample.name() + "-3.jpg"));
      if (i < 4) {
        List<MarkedPhoto> all = Stream.concat(calm.stream(), smiling.stream()).toList();
        group.place(
            Blend.of(all, false),
            clothes,
            new Point(182 + 265 * i, i % 3 == 0 ? 205 : 180),
            i % 3 == 0 ? 0.92 : 1,
            4.5 - 3 * i);
      }
    }
    group.save(out.resolve("group.jpg"));
  }

  /** Deals one person's most frontal photos out by the turn of the head and the mouth's width. */
  private static void deal(
      List<MarkedPhoto> photos,
      List<MarkedPhoto> calm,
      List<MarkedPhoto> smiling,
      List<MarkedPhoto> turned) {
    List<MarkedPhoto> frontal =
        photos.stream()
            .sorted(Comparator.comparingDouble(photo -> Math.abs(photo.turn())))
            .limit(Math.max(3 * SHARE, photos.size() / 2))
            .toList();
    int rest = frontal.size() - Math.min(SHARE, frontal.size() - 2 * SHARE);
    turned.addAll(frontal.subList(rest, frontal.size()));
    List<MarkedPhoto> bySmile =
        frontal.stream()
            .limit(rest)
            .sorted(Comparator.comparingDouble(SampleFaces::smile))
            .toList();
    calm.addAll(bySmile.subList(0, SHARE));
    smiling.addAll(bySmile.subList(rest - SHARE, rest));
  }

  private static double smile(MarkedPhoto photo) {
    Landmarks face = photo.landmarks();
    return face.leftMouth().distance(face.rightMouth()) / face.leftEye().distance(face.rightEye());
  }
}
