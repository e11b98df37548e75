package org.likeness.gallery;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import org.likeness.FaceModel;
import org.likeness.error.LikenessException;
import org.likeness.gallery.error.GalleryException;
import org.likeness.gallery.store.Header;
import org.likeness.gallery.store.Store;
import org.likeness.work.Progress;

/**
 * The people and faces in a gallery: all that can be done without its model. Thread-safe, and
 * several processes may use one gallery at once. A change is on the disk when its method returns,
 * and every later call anywhere sees it.
 *
 * <p>A name is any Unicode text of up to 1,000 characters. Names are compared in composed form,
 * without regard to letter case or the spaces around them. Failures are {@link GalleryException}s.
 */
public sealed class Roster implements AutoCloseable permits Gallery {
  final Store store;

  Roster(Store store) {
    this.store = store;
  }

  /** Opens the existing gallery in a file or at a URL, whichever model made it. */
  public static Roster open(String location) {
    return new Roster(Stores.open(location, null));
  }

  /**
   * Adds everybody in one gallery or export to another, and returns how much was new. A missing
   * gallery is created for the source's model.
   *
   * @param model gives the target's model, and is called only if the source has another
   */
  public static GallerySize copy(
      String source, String target, Supplier<FaceModel> model, Progress progress) {
    try (Store from = Stores.open(source, null);
        Store to = Stores.open(target, from.read(Header::read).model())) {
      return Transfer.merge(from, to, model, progress);
    }
  }

  /** How many people and faces there are. */
  public GallerySize size() {
    Header header = store.read(Header::read);
    return new GallerySize(header.people(), header.faces());
  }

  /** Everybody, in order of name. */
  public List<Person> people() {
    return people("", 0, Integer.MAX_VALUE).items();
  }

  /** Some of the people whose name holds {@code part} in any letter case, in order of name. */
  public Page<Person> people(String part, long offset, int limit) {
    checkPage(offset, limit);
    return store.read(sql -> PersonRow.page(sql, Name.fold(part.strip()), offset, limit));
  }

  /** The person of this name, if there is one. */
  public Optional<Person> person(String name) {
    Name wanted = Name.of(name);
    return store.read(sql -> PersonRow.find(sql, wanted)).map(PersonRow::person);
  }

  /** Some of all faces, the oldest first. */
  public Page<EnrolledFace> faces(long offset, int limit) {
    checkPage(offset, limit);
    return store.read(sql -> page(FaceRow.page(sql, offset, limit), Header.read(sql).faces()));
  }

  /** Some of one person's faces, the oldest first. An unknown name has none. */
  public Page<EnrolledFace> faces(String person, long offset, int limit) {
    checkPage(offset, limit);
    Name name = Name.of(person);
    return store.read(
        sql ->
            PersonRow.find(sql, name)
                .map(row -> page(FaceRow.ofPerson(sql, row.id(), offset, limit), row.photos()))
                .orElse(new Page<>(List.of(), 0)));
  }

  /** The face with this id, if there is one. */
  public Optional<EnrolledFace> face(UUID id) {
    return store.read(sql -> FaceRow.find(sql, id)).map(FaceRow::face);
  }

  /** What is kept of a face's photo, if there is such a face. */
  public Optional<HeadCrop> crop(UUID id) {
    return store.read(sql -> FaceRow.find(sql, id).map(face -> face.readCrop(sql)));
  }

  /** Adds a person who has no face yet. Returns false if the name is taken. */
  public boolean addPerson(String name) {
    Name wanted = Name.of(name);
    return Edit.apply(store, edit -> edit.addIfMissing(wanted));
  }

  /** Renames a person. If someone else has the new name, the two become that one. */
  public Person rename(String oldName, String newName) {
    Name from = Name.of(oldName);
    Name to = Name.of(newName);
    return erasing(
        edit -> {
          PersonRow person = PersonRow.require(edit.sql(), from);
          PersonRow other = PersonRow.find(edit.sql(), to).orElse(person);
          if (other.id() == person.id()) {
            edit.rename(person, to);
            return new Person(to.text(), person.photos());
          }
          edit.merge(person, other);
          return new Person(other.name().text(), person.photos() + other.photos());
        });
  }

  /** Erases a person with their name, templates and crops, and returns who that was. */
  public Person remove(String name) {
    Name wanted = Name.of(name);
    return erasing(
        edit -> {
          PersonRow person = PersonRow.require(edit.sql(), wanted);
          edit.remove(person);
          return person.person();
        });
  }

  /** Erases faces, and returns those that there were. Their people stay, even without a face. */
  public List<EnrolledFace> removeFaces(Collection<UUID> ids) {
    return erasing(
        edit -> {
          List<FaceRow> faces =
              ids.stream().distinct().flatMap(id -> FaceRow.find(edit.sql(), id).stream()).toList();
          faces.forEach(edit::remove);
          return faces.stream().map(FaceRow::face).toList();
        });
  }

  /** Erases everybody, and returns how much that was. */
  public GallerySize clear() {
    return store.inBulk(size().people(), () -> erasing(Edit::clear));
  }

  /** Copies everything into a new file, which is itself a gallery, and returns how much. */
  public GallerySize exportTo(Path file, Progress progress) {
    return Transfer.export(store, file, progress);
  }

  /**
   * Encodes every face again for another model, and returns how many that took. If it is
   * interrupted the gallery stays the old model's, and the next call goes on from there.
   */
  public long migrate(FaceModel model, Progress progress) {
    return new Migration(store, model).run(progress);
  }

  @Override
  public void close() {
    store.close();
  }

  private <T> T erasing(Function<Edit, T> changes) {
    T result = Edit.apply(store, changes);
    store.purge();
    return result;
  }

  private static Page<EnrolledFace> page(List<FaceRow> rows, long total) {
    return new Page<>(rows.stream().map(FaceRow::face).toList(), total);
  }

  private static void checkPage(long offset, int limit) {
    if (offset < 0 || limit < 0) {
      throw new LikenessException("A page's offset and length cannot be negative.");
    }
  }
}
