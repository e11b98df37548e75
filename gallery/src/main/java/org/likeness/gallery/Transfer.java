package org.likeness.gallery;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.likeness.FaceModel;
import org.likeness.error.LikenessException;
import org.likeness.gallery.sqlite.SqliteStore;
import org.likeness.gallery.store.Header;
import org.likeness.gallery.store.Sql;
import org.likeness.gallery.store.Store;
import org.likeness.store.AtomicFile;
import org.likeness.work.Parallel;
import org.likeness.work.Progress;

/** Copies people and faces from one store into another, a batch at a time. */
final class Transfer {
  private static final int BATCH = 2048;

  private record Batch(List<NewFace> faces, long last) {}

  private Transfer() {}

  /** Writes a gallery to a new file, whole or not at all. */
  static GallerySize export(Store from, Path file, Progress progress) {
    AtomicFile.checkWritable(file);
    if (Files.exists(file)) {
      throw new LikenessException(file + " already exists. Remove it, or name a new file.");
    }
    Path partial = file.resolveSibling(".likeness-" + UUID.randomUUID() + ".tmp");
    try {
      try {
        GallerySize size;
        try (SqliteStore to = new SqliteStore(partial, from.read(Header::read).model())) {
          size = copy(from, to, UnaryOperator.identity(), "Exporting", progress);
          to.seal();
        }
        Files.move(partial, file);
        return size;
      } finally {
        for (String suffix : List.of("", "-wal", "-shm")) {
          Files.deleteIfExists(partial.resolveSibling(partial.getFileName() + suffix));
        }
      }
    } catch (IOException e) {
      throw LikenessException.cannot("write", file, e);
    }
  }

  /** Adds another gallery's people, encoding their faces again if its model was another. */
  static GallerySize merge(Store from, Store to, Supplier<FaceModel> source, Progress progress) {
    Header target = to.read(Header::read);
    if (from.read(Header::read).model().id() == target.model().id()) {
      return load(from, to, UnaryOperator.identity(), progress);
    }
    FaceModel model = source.get();
    Migration.requireModel(to, target, model);
    UnaryOperator<NewFace> convert =
        f -> new NewFace(f.id(), f.person(), f.photo(), f.crop().encode(model), f.crop());
    return load(from, to, convert, progress);
  }

  private static GallerySize load(
      Store from, Store to, UnaryOperator<NewFace> convert, Progress progress) {
    return to.inBulk(
        from.read(Header::read).indexed(), () -> copy(from, to, convert, "Importing", progress));
  }

  // Short transactions: a long one would keep a removal from clearing the journal.
  private static GallerySize copy(
      Store from, Store to, UnaryOperator<NewFace> convert, String step, Progress progress) {
    Header before = to.read(Header::read);
    Runnable done = progress.start(step, from.read(Header::read).faces());
    for (Batch batch = read(from, 0); !batch.faces().isEmpty(); batch = read(from, batch.last())) {
      List<NewFace> faces = Parallel.map(batch.faces(), convert);
      Edit.apply(to, edit -> faces.stream().map(edit::add).toList()).forEach(_ -> done.run());
    }
    List<Name> faceless =
        from.read(
            sql ->
                sql.list(
                    "SELECT n.bytes FROM person p JOIN name n ON n.id = p.name WHERE p.photos = 0",
                    row -> Name.fromBytes(row.getBytes(1))));
    Header after =
        Edit.apply(
            to,
            edit -> {
              faceless.forEach(edit::addIfMissing);
              return edit.header();
            });
    return new GallerySize(after.people() - before.people(), after.faces() - before.faces());
  }

  private static Batch read(Store from, long after) {
    return from.read(
        sql -> {
          List<FaceRow> rows = FaceRow.after(sql, after, BATCH);
          return new Batch(
              rows.stream().map(row -> whole(sql, row)).toList(),
              rows.isEmpty() ? after : rows.getLast().id());
        });
  }

  private static NewFace whole(Sql sql, FaceRow row) {
    EnrolledFace face = row.face();
    return new NewFace(
        face.id(), face.person(), row.photo(), row.readTemplate(sql), row.readCrop(sql));
  }
}
