package org.likeness.gallery;

import java.util.List;
import org.likeness.FaceModel;
import org.likeness.gallery.error.GalleryException;
import org.likeness.gallery.store.Content;
import org.likeness.gallery.store.Header;
import org.likeness.gallery.store.ModelStamp;
import org.likeness.gallery.store.Sql;
import org.likeness.gallery.store.Store;
import org.likeness.template.Template;
import org.likeness.work.Parallel;
import org.likeness.work.Progress;

/**
 * Takes a gallery to another model. New templates are staged beside the old ones, a batch to a
 * transaction, so the old model works until the last step and a second run goes on where the first
 * one stopped.
 */
final class Migration {
  /** The most faces that are migrated without being asked. */
  static final int UNASKED = 10_000;

  private static final int BATCH = 256;

  private record Pending(long face, HeadCrop crop) {}

  private final Store store;
  private final FaceModel model;

  Migration(Store store, FaceModel model) {
    this.store = store;
    this.model = model;
  }

  /** Migrates up to this many faces of an older edition, and refuses any other model's. */
  void catchUp(long most, Progress progress) {
    Header header = store.read(Header::read);
    if (header.model().id() != model.id()) {
      if (header.faces() > 0 && !(isUpgrade(header, model) && header.faces() <= most)) {
        throw otherModel(store, header, model);
      }
      run(progress);
    }
  }

  /** Refuses a gallery that holds another model's templates. */
  static void requireModel(Store store, Header header, FaceModel model) {
    if (header.model().id() != model.id()) {
      throw otherModel(store, header, model);
    }
  }

  private static boolean isUpgrade(Header header, FaceModel model) {
    return header.model().edition() > 0 && model.provenance().edition() > header.model().edition();
  }

  private static GalleryException otherModel(Store store, Header header, FaceModel model) {
    int edition = model.provenance().edition();
    String command =
        "`likeness gallery migrate --gallery %s%s`"
            .formatted(store.argument(), edition > 0 ? "" : " --model FILE");
    String problem =
        isUpgrade(header, model)
            ? "an older embedded model. Bring it up to date with "
            : edition > 0 && header.model().edition() > edition
                ? "a newer embedded model. Upgrade Likeness, or take it back to this one with "
                : "another model. Name that one with --model, or convert the gallery with ";
    return new GalleryException(
        GalleryException.Reason.OTHER_MODEL,
        "The gallery " + store.name() + " was made with " + problem + command + ".");
  }

  /** Migrates, and returns how many faces this run encoded. */
  long run(Progress progress) {
    if (store.read(Header::read).model().id() == model.id()) {
      return 0;
    }
    Runnable done = progress.start("Migrating", Edit.apply(store, this::begin));
    long encoded = 0;
    do {
      for (List<Pending> batch = pending(0); !batch.isEmpty(); ) {
        stage(batch, done);
        encoded += batch.size();
        batch = pending(batch.getLast().face());
      }
    } while (!store.inBulk(
        store.read(Header::read).indexed(), () -> Edit.apply(store, this::complete)));
    store.purge();
    return encoded;
  }

  /** Drops what was staged for some other model, and counts the faces to do. */
  private long begin(Edit edit) {
    Sql sql = edit.sql();
    if (!isTarget(sql)) {
      sql.list("SELECT staged FROM face WHERE staged IS NOT NULL", row -> row.getLong(1))
          .forEach(edit::eraseTemplate);
      sql.run("UPDATE face SET staged = NULL WHERE staged IS NOT NULL");
      sql.run("UPDATE gallery SET staged_model = ?", model.id());
    }
    return sql.number("SELECT count(*) FROM face WHERE staged IS NULL");
  }

  private List<Pending> pending(long after) {
    return store.read(
        sql ->
            Header.read(sql).model().id() == model.id()
                ? List.of()
                : sql.list(
                    "SELECT f.id, c.bytes FROM face f JOIN crop c ON c.id = f.id"
                        + " WHERE f.id > ? AND f.staged IS NULL ORDER BY f.id LIMIT ?",
                    row -> new Pending(row.getLong(1), HeadCrop.fromBytes(row.getBytes(2))),
                    after,
                    BATCH));
  }

  private void stage(List<Pending> batch, Runnable done) {
    List<Template> templates = Parallel.map(batch, face -> face.crop().encode(model));
    Edit.apply(
        store,
        edit -> {
          Sql sql = edit.sql();
          boolean wanted = !isFinished(edit);
          for (int i = 0; wanted && i < batch.size(); i++) {
            // The face may have been removed, or staged by another process, in the meantime.
            long face = batch.get(i).face();
            if (sql.number("SELECT 1 FROM face WHERE id = ? AND staged IS NULL", face) != 0) {
              long row = edit.put(Content.TEMPLATE, templates.get(i).toBytes());
              sql.run("UPDATE face SET staged = ? WHERE id = ?", row, face);
            }
          }
          return wanted;
        });
    batch.forEach(_ -> done.run());
  }

  /** Switches to the staged templates, unless faces were enrolled that have none. */
  private boolean complete(Edit edit) {
    Sql sql = edit.sql();
    if (isFinished(edit)) {
      return true;
    }
    if (sql.number("SELECT count(*) FROM face WHERE staged IS NULL") > 0) {
      return false;
    }
    sql.list("SELECT template FROM face", row -> row.getLong(1)).forEach(edit::eraseTemplate);
    sql.run("UPDATE face SET template = staged, staged = NULL");
    sql.run("UPDATE gallery SET staged_model = NULL");
    edit.switchTo(ModelStamp.of(model));
    return true;
  }

  /** Whether another process has already finished this migration. */
  private boolean isFinished(Edit edit) {
    boolean finished = edit.header().model().id() == model.id();
    if (!finished && !isTarget(edit.sql())) {
      throw new GalleryException(
          GalleryException.Reason.OTHER_MODEL,
          "Another program is migrating " + store.name() + " to a different model.");
    }
    return finished;
  }

  private boolean isTarget(Sql sql) {
    return sql.number("SELECT 1 FROM gallery WHERE staged_model = ?", model.id()) != 0;
  }
}
