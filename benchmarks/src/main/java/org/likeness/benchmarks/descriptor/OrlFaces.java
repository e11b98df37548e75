package org.likeness.benchmarks.descriptor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.likeness.benchmarks.input.Checkout;
import org.likeness.face.FaceImage;
import org.likeness.image.GrayImage;
import org.likeness.image.Resampling;
import org.likeness.photo.Photo;
import org.likeness.training.LabelledFace;

/** The benchmarks' faces: ORL's, at 128×128. */
final class OrlFaces {
  static final int SIDE = 128;

  private OrlFaces() {}

  /** Photos {@code first} to {@code last} of each of the 40 people. */
  static List<LabelledFace> labelled(int first, int last) {
    Path orl = Checkout.DATA.resolve("orl");
    List<LabelledFace> faces = new ArrayList<>();
    for (int person = 1; person <= 40; person++) {
      for (int shot = first; shot <= last; shot++) {
        GrayImage gray = Photo.read(orl.resolve("s" + person + "/" + shot + ".pgm")).gray();
        faces.add(
            new LabelledFace(
                "s" + person,
                FaceImage.cropped(Photo.of(Resampling.resize(gray, SIDE, SIDE).toGray()))));
      }
    }
    return faces;
  }

  /** One photo of each person that nothing is learned from. */
  static List<GrayImage> probes() {
    return labelled(10, 10).stream().map(face -> face.image().photo().gray()).toList();
  }
}
