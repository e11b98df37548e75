package org.likeness.benchmarks;

import org.likeness.error.LikenessException;

/** A section's tables between two comments, which say where they belong in a page. Immutable. */
record MarkedTables(Section section, String tables) {
  /** The page with these tables in place of the section's old ones. */
  String placedIn(String page) {
    int start = page.indexOf(opening());
    int end = page.indexOf(closing());
    boolean once = start == page.lastIndexOf(opening()) && end == page.lastIndexOf(closing());
    if (start < 0 || end < start || !once) {
      throw new LikenessException(
          "The page must hold " + opening() + " and then " + closing() + ", once each.");
    }
    return page.substring(0, start) + this + page.substring(end + closing().length());
  }

  private String opening() {
    return "<!-- " + section + " -->";
  }

  private String closing() {
    return "<!-- end of " + section + " -->";
  }

  @Override
  public String toString() {
    return opening() + "\n\n" + tables + "\n" + closing();
  }
}
