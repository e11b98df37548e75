package org.likeness.cli.gallery;

import org.likeness.cli.console.Console;
import org.likeness.cli.console.Fields;
import org.likeness.gallery.GallerySize;

/** A number of people and photos, for programs and for people. */
final class Sizes {
  private Sizes() {}

  static Fields fields(GallerySize size) {
    return Fields.of("people", size.people()).with("photos", size.faces());
  }

  static String text(GallerySize size) {
    return photos(size.faces()) + " of " + Console.count(size.people(), "person", "people");
  }

  static String photos(long count) {
    return Console.count(count, "photo", "photos");
  }
}
