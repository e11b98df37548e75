package org.likeness.cli.faces;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.draw.AlignedFace;
import org.likeness.draw.Markup;
import org.likeness.draw.PictureFolder;
import org.likeness.face.Face;
import org.likeness.photo.Photo;

/** The pictures that {@code detect} was asked to save. Thread-safe. */
final class FacePictures {
  private final @Nullable PictureFolder marked;
  private final @Nullable PictureFolder crops;

  FacePictures(@Nullable Path marked, @Nullable Path crops) {
    this.marked = marked == null ? null : new PictureFolder(marked);
    this.crops = crops == null ? null : new PictureFolder(crops);
  }

  void save(Path path, Photo photo, List<Face> faces) {
    if (marked != null) {
      Markup markup = new Markup(photo);
      for (int i = 0; i < faces.size(); i++) {
        markup.box(faces.get(i).box(), faces.size() > 1 ? "" + (i + 1) : "", Markup.FOUND);
        markup.landmarks(faces.get(i).landmarks(), Markup.FOUND);
      }
      marked.save(markup.image(), path, ".jpg");
    }
    for (int i = 0; crops != null && i < faces.size(); i++) {
      crops.save(AlignedFace.of(photo, faces.get(i).landmarks()), path, "-" + (i + 1) + ".png");
    }
  }
}
