package org.likeness.gallery;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.likeness.gallery.search.StrangerScores;
import org.likeness.gallery.store.Sql;
import org.likeness.store.Fingerprint;
import org.likeness.template.Template;

/**
 * The people from whom a gallery learns how alike its strangers look: those with the lowest draw. A
 * draw is a hash of the person's template, so the sample depends on what a gallery holds and not on
 * its history, and most changes to a large gallery leave it alone.
 */
final class StrangerSample {
  private static final int PEOPLE = 512;

  /** The first few faces of each member, in an order that depends on the photos alone. */
  private static final String FACES =
      """
      SELECT s.person, t.bytes FROM (
        SELECT f.person, f.template,
          row_number() OVER (PARTITION BY f.person ORDER BY f.photo) AS place
        FROM face f WHERE f.person IN (SELECT id FROM person WHERE draw <= ?)) s
      JOIN template t ON t.id = s.template WHERE s.place <= ?
      """;

  private record Member(long person, long draw, Template template) {}

  private StrangerSample() {}

  static long draw(byte[] template) {
    return Fingerprint.of(ByteBuffer.wrap(template));
  }

  /** The highest draw that is in the sample, or would enter it. */
  static long bound(Sql sql) {
    return sql.first(
            "SELECT sample_bound FROM gallery WHERE sample_bound IS NOT NULL", r -> r.getLong(1))
        .orElse(Long.MAX_VALUE);
  }

  static StrangerScores stored(Sql sql) {
    return sql.first(
            "SELECT strangers FROM gallery WHERE strangers IS NOT NULL",
            row -> StrangerScores.fromBytes(row.getBytes(1)))
        .orElse(StrangerScores.NONE);
  }

  static void measure(Sql sql) {
    List<Member> members =
        sql.list(
            "SELECT p.id, p.draw, t.bytes FROM person p JOIN template t ON t.id = p.template"
                + " WHERE p.draw IS NOT NULL ORDER BY p.draw LIMIT ?",
            row -> new Member(row.getLong(1), row.getLong(2), Template.fromBytes(row.getBytes(3))),
            PEOPLE);
    long last = members.size() < PEOPLE ? Long.MAX_VALUE : members.getLast().draw();
    Map<Long, List<Template>> faces = new HashMap<>();
    sql.forEach(
        FACES,
        row -> Map.entry(row.getLong(1), Template.fromBytes(row.getBytes(2))),
        face -> faces.computeIfAbsent(face.getKey(), _ -> new ArrayList<>()).add(face.getValue()),
        last,
        PEOPLE / Math.max(1, members.size()));
    StrangerScores scores =
        StrangerScores.measure(
            members.stream().map(Member::template).toList(),
            members.stream().map(one -> faces.getOrDefault(one.person(), List.of())).toList());
    sql.run("UPDATE gallery SET strangers = ?, sample_bound = ?", scores.toBytes(), last);
  }
}
