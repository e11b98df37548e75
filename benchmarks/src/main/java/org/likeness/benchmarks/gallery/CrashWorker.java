package org.likeness.benchmarks.gallery;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import org.likeness.FaceModel;
import org.likeness.face.FaceSearch;
import org.likeness.gallery.Applicant;
import org.likeness.gallery.Gallery;
import org.likeness.gallery.error.GalleryException;
import org.likeness.work.Progress;

/** The process that {@link CrashSafety} kills. It prints each change once it is acknowledged. */
public final class CrashWorker {
  private CrashWorker() {}

  /** Takes a gallery, its model, another model, and "enrol", "remove" or "migrate". Never ends. */
  public static void main(String[] args) {
    List<FaceModel> models =
        List.of(FaceModel.read(Path.of(args[1])), FaceModel.read(Path.of(args[2])));
    List<Path> photos = FaceSet.ORL.photos();
    Random random = new Random();
    try (Gallery gallery = Gallery.open(Path.of(args[0]), models.getFirst())) {

      for (int round = 1; ; round++) {
        if (args[3].equals("migrate")) {
          gallery.migrate(models.get(round % 2), Progress.SILENT);
          System.out.println("migrated");
        } else if (args[3].equals("remove") && gallery.size().people() > 20) {
          String name = gallery.people("", random.nextInt(10), 1).items().getFirst().name();
          System.out.println("removing " + name);
          gallery.remove(name);
          System.out.println("removed " + name);
        } else {
          String name = UUID.randomUUID().toString();
          gallery.enrollAll(
              random
                  .ints(3, 0, photos.size())
                  .mapToObj(i -> new Applicant(name, photos.get(i)))
                  .toList(),
              FaceSearch.CROPPED,
              Progress.SILENT,
              done -> System.out.println("enrolled " + name + " " + done.value().id()));
        }
      }
    } catch (GalleryException e) {
      System.out.println("failed " + e.getMessage());
    }
  }
}
