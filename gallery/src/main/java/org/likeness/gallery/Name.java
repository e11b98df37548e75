package org.likeness.gallery;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Locale;
import org.likeness.gallery.error.GalleryException;
import org.likeness.store.Fingerprint;

/**
 * A person's name. Immutable.
 *
 * @param text as it is shown: composed, and without spaces around it
 * @param folded equal for names that differ only in letter case or in the kind of space
 */
record Name(String text, String folded) {
  static final int LONGEST = 1000;

  static Name of(String given) {
    check(given);
    String text = given.strip();
    return new Name(Normalizer.normalize(text, Normalizer.Form.NFC), fold(text));
  }

  static void check(String given) {
    String text = given.strip();
    if (text.isEmpty() || text.codePointCount(0, text.length()) > LONGEST) {
      throw new GalleryException(
          GalleryException.Reason.BAD_NAME, "A name must have 1 to " + LONGEST + " characters.");
    }
    if (text.indexOf(0) >= 0 || !StandardCharsets.UTF_8.newEncoder().canEncode(text)) {
      throw new GalleryException(
          GalleryException.Reason.BAD_NAME, "A name must be Unicode text without a zero byte.");
    }
  }

  /** Unicode's full case folding, under which ß is ss, and the dotless ı is a letter of its own. */
  static String fold(String text) {
    StringBuilder folded = new StringBuilder();
    for (int letter : Normalizer.normalize(text, Normalizer.Form.NFD).codePoints().toArray()) {
      String lower =
          Character.isSpaceChar(letter) ? " " : Character.toString(letter).toLowerCase(Locale.ROOT);
      folded.append(
          letter == 'ı' ? lower : lower.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT));
    }
    return Normalizer.normalize(folded, Normalizer.Form.NFC);
  }

  static Name fromBytes(byte[] bytes) {
    String both = new String(bytes, StandardCharsets.UTF_8);
    int gap = both.indexOf(0);
    return new Name(both.substring(gap + 1), both.substring(0, gap));
  }

  /** Bytes that sort as the folded names do, in any database. */
  byte[] toBytes() {
    return (folded + '\0' + text).getBytes(StandardCharsets.UTF_8);
  }

  /** What the index holds in place of the name. Different names may share one. */
  int hash() {
    return (int) Fingerprint.of(StandardCharsets.UTF_8.encode(folded));
  }
}
