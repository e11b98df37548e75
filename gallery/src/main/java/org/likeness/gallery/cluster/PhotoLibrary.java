package org.likeness.gallery.cluster;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.likeness.FaceModel;
import org.likeness.batch.PhotoBatch;
import org.likeness.error.PhotoException;
import org.likeness.face.Box;
import org.likeness.face.ChosenFace;
import org.likeness.face.FaceImage;
import org.likeness.face.FaceQuality;
import org.likeness.face.FaceSearch;
import org.likeness.photo.Photo;
import org.likeness.template.Template;

/**
 * The faces in some photos, grouped by person. The photos are only read. Immutable.
 *
 * @param faces in the order of the photos
 */
public record PhotoLibrary(List<GroupedFace> faces) {
  /** A face before grouping. One that is too poor to judge has no template. */
  private record Found(Path photo, Box box, Optional<Template> template, byte[] thumbnail) {}

  /** Copies the list. */
  public PhotoLibrary {
    faces = List.copyOf(faces);
  }

  /**
   * Finds and groups every face, on all cores.
   *
   * @param thumbnails whether to keep the 3 kB a face that a {@link ContactSheet} needs
   * @param failed hears of each file that cannot be read
   */
  public static PhotoLibrary group(
      List<Path> photos,
      FaceSearch search,
      Clustering clustering,
      boolean thumbnails,
      BiConsumer<Path, PhotoException> failed) {
    List<Found> found = new ArrayList<>();
    IntStream.Builder sources = IntStream.builder();
    new PhotoBatch(photos, "Finding faces", clustering.progress())
        .forEach(
            (path, photo) -> find(path, photo, search, clustering.model(), thumbnails),
            outcome ->
                outcome.handle(
                    some -> {
                      int source = found.size();
                      some.forEach(face -> face.template().ifPresent(_ -> sources.add(source)));
                      found.addAll(some);
                    },
                    failed));
    List<Template> templates = found.stream().flatMap(face -> face.template().stream()).toList();
    int[] groups = clustering.groups(templates, sources.build().toArray());
    int alone = IntStream.of(groups).max().orElse(0);
    int next = 0;
    List<GroupedFace> faces = new ArrayList<>();
    for (Found face : found) {
      int group = face.template().isPresent() ? groups[next++] : ++alone;
      faces.add(new GroupedFace(face.photo(), face.box(), group, face.thumbnail()));
    }
    return new PhotoLibrary(faces);
  }

  private static List<Found> find(
      Path path, Photo photo, FaceSearch search, FaceModel model, boolean thumbnails) {
    List<ChosenFace> faces = model.finder().each(photo, search);
    List<FaceImage> usable =
        faces.stream().map(ChosenFace::image).filter(FaceQuality::isEnough).toList();
    Iterator<Template> templates = model.encodeAll(usable).iterator();
    List<Found> found = new ArrayList<>();
    for (ChosenFace face : faces) {
      found.add(
          new Found(
              path,
              face.box(),
              usable.contains(face.image()) ? Optional.of(templates.next()) : Optional.empty(),
              thumbnails ? ContactSheet.thumbnail(photo, face.box()) : new byte[0]));
    }
    return found;
  }

  /** The faces of each group, the first group first. */
  public List<List<GroupedFace>> groups() {
    return List.copyOf(
        faces.stream()
            .collect(Collectors.groupingBy(GroupedFace::group, TreeMap::new, Collectors.toList()))
            .values());
  }
}
