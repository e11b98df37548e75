package org.likeness.cli.gallery;

import org.likeness.cli.console.Console;
import org.likeness.cli.console.Fields;
import org.likeness.gallery.EnrolledFace;
import org.likeness.gallery.GallerySize;
import org.likeness.gallery.Person;

/** How names, and numbers of people and photos, are put. */
final class Wording {
  private Wording() {}

  static Fields fields(GallerySize size) {
    return Fields.of("people", size.people()).with("photos", size.faces());
  }

  static Fields fields(Person person) {
    return Fields.of("person", person.name()).with("photos", person.photos());
  }

  static Fields fields(EnrolledFace face) {
    return Fields.of("person", face.person()).with("id", face.id());
  }

  static String text(GallerySize size) {
    return photos(size.faces()) + " of " + Console.count(size.people(), "person", "people");
  }

  /** A name that cannot pass for a further line of the output. */
  static String line(String name) {
    return name.replaceAll("\\R", " ");
  }

  static String photos(long count) {
    return Console.count(count, "photo", "photos");
  }
}
