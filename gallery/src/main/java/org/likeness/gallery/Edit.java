package org.likeness.gallery;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Gatherers;
import org.likeness.gallery.search.MeanTemplate;
import org.likeness.gallery.store.Content;
import org.likeness.gallery.store.Header;
import org.likeness.gallery.store.ModelStamp;
import org.likeness.gallery.store.Sql;
import org.likeness.gallery.store.Store;
import org.likeness.template.Template;

/**
 * One transaction's changes. It keeps the counts, people's mean templates, the index and the
 * statistics in step with the faces. Not thread-safe.
 */
final class Edit {
  /** People whose templates are held at once. */
  private static final int AT_ONCE = 1024;

  private record Mean(long row, long draw) {}

  private final Store store;
  private final Sql sql;
  private final long revision;
  private final long sampleBound;
  private final Set<Long> changed = new TreeSet<>();
  private final List<Long> leaving = new ArrayList<>();
  private final List<Name> created = new ArrayList<>();
  private ModelStamp model;
  private long people;
  private long indexed;
  private long faces;
  private long lastPerson;
  private long lastRow;
  private boolean sampleChanged;

  private Edit(Store store, Sql sql) {
    this.store = store;
    this.sql = sql;
    Header header = Header.read(sql);
    model = header.model();
    revision = header.revision() + 1;
    people = header.people();
    indexed = header.indexed();
    faces = header.faces();
    lastPerson = sql.number("SELECT last_person FROM gallery");
    lastRow = sql.number("SELECT last_row FROM gallery");
    sampleBound = StrangerSample.bound(sql);
  }

  /** Makes all of the changes or none. */
  static <T> T apply(Store store, Function<Edit, T> changes) {
    return store.write(
        sql -> {
          Edit edit = new Edit(store, sql);
          T result = changes.apply(edit);
          edit.finish();
          return result;
        });
  }

  Sql sql() {
    return sql;
  }

  Header header() {
    return new Header(model, revision, people, indexed, faces);
  }

  /** The people who are new in this transaction. */
  List<Name> created() {
    return created;
  }

  /** Adds a person without faces, and says whether the name was free. */
  boolean addIfMissing(Name name) {
    boolean missing = PersonRow.find(sql, name).isEmpty();
    if (missing) {
      addPerson(name);
    }
    return missing;
  }

  private PersonRow addPerson(Name name) {
    PersonRow person = new PersonRow(++lastPerson, name, put(Content.NAME, name.toBytes()), 0);
    sql.later(
        "INSERT INTO person (id, name, name_hash) VALUES (?, ?, ?)",
        person.id(),
        person.nameRow(),
        name.hash());
    people++;
    created.add(name);
    return person;
  }

  /** Adds each face, unless the gallery has its id or its person has its photo. */
  List<Enrolment> add(List<NewFace> fresh) {
    Precedents known = new Precedents(sql, fresh);
    return fresh.stream().map(face -> add(face, known)).toList();
  }

  private Enrolment add(NewFace face, Precedents known) {
    face.template().requireModel(model.id());
    Name name = Name.of(face.person());
    Optional<EnrolledFace> twin = known.twin(face, name);
    if (twin.isPresent()) {
      return new Enrolment(twin.get().id(), twin.get().person(), false, 0, Optional.empty());
    }
    PersonRow person = known.person(name).orElseGet(() -> addPerson(name));
    known.note(person);
    known.note(new EnrolledFace(face.id(), person.name().text()), person.id(), face.photo());
    sql.later(
        "INSERT INTO face (id, uuid, person, photo, template) VALUES (?, ?, ?, ?, ?)",
        put(Content.CROP, face.crop().toBytes()),
        FaceRow.bytes(face.id()),
        person.id(),
        face.photo(),
        put(Content.TEMPLATE, face.template().toBytes()));
    faces++;
    changed.add(person.id());
    return new Enrolment(face.id(), person.name().text(), true, 0, Optional.empty());
  }

  void remove(FaceRow face) {
    sql.run("DELETE FROM face WHERE id = ?", face.id());
    store.erase(sql, Content.CROP, face.id());
    eraseTemplate(face.template());
    eraseTemplate(face.staged());
    faces--;
    changed.add(face.person());
  }

  void remove(PersonRow person) {
    FaceRow.ofPerson(sql, person.id(), 0, Integer.MAX_VALUE).forEach(this::remove);
    store.erase(sql, Content.NAME, person.nameRow());
    people--;
    changed.add(person.id());
    leaving.add(person.id());
  }

  void rename(PersonRow person, Name name) {
    store.erase(sql, Content.NAME, person.nameRow());
    sql.run(
        "UPDATE person SET name = ?, name_hash = ? WHERE id = ?",
        put(Content.NAME, name.toBytes()),
        name.hash(),
        person.id());
  }

  void merge(PersonRow from, PersonRow into) {
    // A photo that both have stays twice, so that no id is lost, under a new fingerprint.
    sql.run(
        "UPDATE face SET photo = id WHERE person = ?"
            + " AND photo IN (SELECT photo FROM face WHERE person = ?)",
        from.id(),
        into.id());
    sql.run("UPDATE face SET person = ? WHERE person = ?", into.id(), from.id());
    changed.add(into.id());
    remove(from);
  }

  /** Removes everything, and returns how much that was. */
  GallerySize clear() {
    GallerySize removed = new GallerySize(people, faces);
    for (String table : List.of("face", "person", "name", "template", "crop")) {
      sql.run("DELETE FROM " + table);
    }
    store.resetIndex(sql);
    people = 0;
    indexed = 0;
    faces = 0;
    sampleChanged = true;
    return removed;
  }

  /** Gives the gallery to another model, whose templates every face must have by the end. */
  void switchTo(ModelStamp next) {
    model = next;
    store.resetIndex(sql);
    sql.forEach("SELECT id FROM person", row -> row.getLong(1), changed::add);
  }

  long put(Content content, byte[] bytes) {
    content.add(sql, ++lastRow, bytes);
    return lastRow;
  }

  /** Erases a template, unless the row is 0. */
  void eraseTemplate(long row) {
    if (row != 0) {
      store.erase(sql, Content.TEMPLATE, row);
    }
  }

  private void finish() {
    changed.stream().gather(Gatherers.windowFixed(AT_ONCE)).forEachOrdered(this::average);
    leaving.forEach(person -> sql.run("DELETE FROM person WHERE id = ?", person));
    if (sampleChanged) {
      StrangerSample.measure(sql);
    }
    sql.run(
        "UPDATE gallery SET model = ?, edition = ?, dimensions = ?, revision = ?, people = ?,"
            + " indexed = ?, faces = ?, last_person = ?, last_row = ?, negative = ?",
        model.id(),
        model.edition(),
        model.dimensions(),
        revision,
        people,
        indexed,
        faces,
        lastPerson,
        lastRow,
        model.negative());
  }

  /** Replaces these people's mean templates by those of the faces which they have now. */
  private void average(List<Long> some) {
    for (Mean old :
        sql.among(
            "SELECT template, draw FROM person WHERE id IN (?) AND template IS NOT NULL",
            row -> new Mean(row.getLong(1), row.getLong(2)),
            some)) {
      eraseTemplate(old.row());
      indexed--;
      sampleChanged |= old.draw() <= sampleBound;
    }
    Map<Long, List<Template>> templates = FaceRow.templates(sql, some);
    SortedMap<Long, Optional<Template>> means = new TreeMap<>();
    for (long person : some) {
      means.put(person, storeMean(person, templates.getOrDefault(person, List.of())));
    }
    store.index(sql, header(), means);
  }

  private Optional<Template> storeMean(long person, List<Template> templates) {
    if (templates.isEmpty()) {
      sql.later("UPDATE person SET photos = 0, template = NULL, draw = NULL WHERE id = ?", person);
      return Optional.empty();
    }
    Template mean = MeanTemplate.of(templates);
    byte[] bytes = mean.toBytes();
    long draw = StrangerSample.draw(bytes);
    sql.later(
        "UPDATE person SET photos = ?, template = ?, draw = ? WHERE id = ?",
        templates.size(),
        put(Content.TEMPLATE, bytes),
        draw,
        person);
    indexed++;
    sampleChanged |= draw <= sampleBound;
    return Optional.of(mean);
  }
}
