package org.likeness.gallery;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.likeness.gallery.store.Header;
import org.likeness.gallery.store.Sql;
import org.likeness.gallery.store.Store;
import org.likeness.work.Parallel;
import org.likeness.work.Progress;

/**
 * One pass of people and faces from one store into another. It reads in short transactions, because
 * a long one would keep a removal from clearing the journal, and at the end catches up with what
 * has changed meanwhile. Not thread-safe.
 */
final class Copy {
  private static final int BATCH = 2048;

  /** What the source holds at the last moment, beyond what was copied. */
  private record Rest(List<NewFace> faces, Set<UUID> stale, List<Name> faceless) {}

  private final Store from;
  private final Store to;
  private final UnaryOperator<NewFace> convert;

  /** The faces that this pass has added, and whose they were in the source. */
  private final Map<UUID, String> added = new HashMap<>();

  /** The people that it has created. */
  private final Set<Name> created = new HashSet<>();

  private long last;

  Copy(Store from, Store to, UnaryOperator<NewFace> convert) {
    this.from = from;
    this.to = to;
    this.convert = convert;
  }

  /** Copies, and returns how much was new. */
  GallerySize run(String step, Progress progress) {
    Header before = to.read(Header::read);
    Header source = from.read(Header::read);
    Runnable done = progress.start(step, source.faces());
    for (int count = BATCH; count == BATCH; ) {
      List<NewFace> faces = Parallel.map(from.read(sql -> next(sql, BATCH)), convert);
      count = Edit.apply(to, edit -> add(edit, faces));
      faces.forEach(_ -> done.run());
    }
    Rest rest = from.read(sql -> rest(sql, source.revision()));
    if (!rest.stale().isEmpty()) {
      Edit.apply(to, edit -> withdraw(edit, rest.stale()));
      to.purge();
    }
    List<NewFace> faces = Parallel.map(rest.faces(), convert);
    Header after =
        Edit.apply(
            to,
            edit -> {
              add(edit, faces);
              rest.faceless().forEach(edit::addIfMissing);
              return edit.header();
            });
    return new GallerySize(after.people() - before.people(), after.faces() - before.faces());
  }

  private List<NewFace> next(Sql sql, int limit) {
    List<FaceRow> rows = FaceRow.after(sql, last, limit);
    last = rows.isEmpty() ? last : rows.getLast().id();
    return rows.stream().map(row -> whole(sql, row)).toList();
  }

  private int add(Edit edit, List<NewFace> faces) {
    List<Enrolment> done = edit.add(faces);
    for (int i = 0; i < faces.size(); i++) {
      if (done.get(i).added()) {
        added.put(faces.get(i).id(), faces.get(i).person());
      }
    }
    created.addAll(edit.created());
    return faces.size();
  }

  private Rest rest(Sql sql, long revision) {
    List<NewFace> faces = new ArrayList<>();
    Set<UUID> stale = new HashSet<>();
    if (Header.read(sql).revision() != revision) {
      added.forEach(
          (id, person) -> {
            Optional<FaceRow> now = FaceRow.find(sql, id);
            if (now.isEmpty() || !now.get().face().person().equals(person)) {
              stale.add(id);
              now.ifPresent(renamed -> faces.add(whole(sql, renamed)));
            }
          });
      faces.addAll(next(sql, Integer.MAX_VALUE));
    }
    String faceless = "SELECT n.bytes FROM person p JOIN name n ON n.id = p.name WHERE photos = 0";
    return new Rest(faces, stale, sql.list(faceless, row -> Name.fromBytes(row.getBytes(1))));
  }

  /** Takes faces out again, and the people who were created for them alone. */
  private int withdraw(Edit edit, Set<UUID> faces) {
    Sql sql = edit.sql();
    faces.forEach(id -> FaceRow.find(sql, id).ifPresent(edit::remove));
    faces.stream()
        .map(id -> Name.of(Objects.requireNonNull(added.get(id))))
        .filter(created::remove)
        .flatMap(name -> PersonRow.find(sql, name).stream())
        .filter(person -> FaceRow.ofPerson(sql, person.id(), 0, 1).isEmpty())
        .forEach(edit::remove);
    return faces.size();
  }

  private static NewFace whole(Sql sql, FaceRow row) {
    EnrolledFace face = row.face();
    return new NewFace(
        face.id(), face.person(), row.photo(), row.readTemplate(sql), row.readCrop(sql));
  }
}
