package org.likeness.gallery;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.likeness.FaceModel;
import org.likeness.error.LikenessException;
import org.likeness.gallery.sqlite.SqliteStore;
import org.likeness.gallery.store.Header;
import org.likeness.gallery.store.Store;
import org.likeness.store.AtomicFile;
import org.likeness.work.Progress;

/** Exports and imports. */
final class Transfer {
  private Transfer() {}

  /** Writes a gallery to a new file, whole or not at all. */
  static GallerySize export(Store from, Path file, Progress progress) {
    AtomicFile.checkWritable(Stores.file(file));
    // A name in plain sight: what a killed export leaves behind is personal data.
    Path partial = file.resolveSibling(file.getFileName() + ".partial");
    for (Path taken : List.of(file, partial)) {
      if (Files.exists(taken)) {
        throw new LikenessException(taken + " already exists. Remove it, or name a new file.");
      }
    }
    List<Path> parts =
        Stream.of("", "-wal", "-shm")
            .map(suffix -> partial.resolveSibling(partial.getFileName() + suffix))
            .toList();
    parts.forEach(part -> part.toFile().deleteOnExit());
    try {
      try {
        GallerySize size;
        try (SqliteStore to = new SqliteStore(partial, from.read(Header::read).model())) {
          size = new Copy(from, to, UnaryOperator.identity()).run("Exporting", progress);
          to.seal();
        }
        Files.move(partial, file);
        return size;
      } finally {
        for (Path part : parts) {
          Files.deleteIfExists(part);
        }
      }
    } catch (IOException e) {
      throw LikenessException.cannot("write", file, e);
    }
  }

  /** Adds another gallery's people, encoding their faces again if its model was another. */
  static GallerySize merge(Store from, Store to, Supplier<FaceModel> models, Progress progress) {
    Header source = from.read(Header::read);
    Header target = to.read(Header::read);
    UnaryOperator<NewFace> convert = UnaryOperator.identity();
    if (source.model().id() != target.model().id()) {
      FaceModel model = models.get();
      Migration.requireModel(to, target, model);
      convert = f -> new NewFace(f.id(), f.person(), f.photo(), f.crop().encode(model), f.crop());
    }
    Copy copy = new Copy(from, to, convert);
    return to.inBulk(source.indexed(), () -> copy.run("Importing", progress));
  }
}
