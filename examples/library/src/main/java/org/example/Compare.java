package org.example;

import java.nio.file.Path;
import org.likeness.FaceModel;
import org.likeness.photo.Photo;
import org.likeness.template.Template;

/** Says whether the two photos named on the command line show one person. */
public final class Compare {
  public static void main(String[] args) {
    FaceModel model = FaceModel.embedded();
    Template first = model.encode(Photo.read(Path.of(args[0])));
    Template second = model.encode(Photo.read(Path.of(args[1])));
    System.out.println(model.compare(first, second).verdict());
  }
}
