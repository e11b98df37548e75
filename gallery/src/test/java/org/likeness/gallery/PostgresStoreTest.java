package org.likeness.gallery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.likeness.FaceModel;
import org.likeness.gallery.error.GalleryException.Reason;
import org.likeness.gallery.store.Header;
import org.likeness.gallery.store.Sql;
import org.likeness.template.Template;
import org.likeness.testing.Prerequisites;
import org.likeness.work.Progress;

/** Needs the server that {@code tools/postgres} starts. Each test has a schema of its own. */
class PostgresStoreTest {
  private static final String URL = System.getenv("LIKENESS_TEST_POSTGRES");
  private static final String PREFIX = "test_" + Long.toHexString(new Random().nextLong()) + "_";
  private static final AtomicInteger SCHEMAS = new AtomicInteger();

  private static String newSchema() {
    Prerequisites.require(URL != null, "PostgreSQL: see tools/postgres");
    return URL + "?schema=" + PREFIX + SCHEMAS.incrementAndGet();
  }

  private static void execute(String... statements) {
    try (Connection connection = connect();
        Sql sql = new Sql(connection)) {
      Stream.of(statements).forEach(statement -> sql.run(statement));
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Connection connect() throws SQLException {
    URI url = URI.create(URL);
    String[] account = url.getUserInfo().split(":", 2);
    return DriverManager.getConnection(
        "jdbc:" + URL.replace(url.getUserInfo() + "@", ""), account[0], account[1]);
  }

  @AfterAll
  static void dropSchemas() {
    for (int i = 1; i <= SCHEMAS.get(); i++) {
      execute("DROP SCHEMA IF EXISTS " + PREFIX + i + " CASCADE");
    }
  }

  @Nested
  class Keeping extends PeopleContract {
    @Override
    String newLocation() {
      return newSchema();
    }
  }

  @Nested
  class Searching extends SearchContract {
    @Override
    String newLocation() {
      return newSchema();
    }
  }

  @Nested
  class Moving extends MovingContract {
    @Override
    String newLocation() {
      return newSchema();
    }
  }

  @Nested
  class OnAServer extends StoreContract {
    @Override
    String newLocation() {
      return newSchema();
    }

    private String schema() {
      return location.substring(location.indexOf(PREFIX));
    }

    @Test
    void decidesThroughTheGraphAsAFileDoes() {
      enrol(gallery, 1100, 1);
      // Each photo leaves a dead node beside the person's live one.
      IntStream.range(1, 30).forEach(shot -> gallery.enroll("P1", Toy.photo(shot, 1)));
      gallery.remove("P2");
      gallery.exportTo(folder.resolve("copy.db"), Progress.SILENT);

      try (Gallery file = Gallery.open(folder.resolve("copy.db"), Toy.MODEL)) {
        assertThat(answers(gallery)).isEqualTo(answers(file));
      }
      assertThat(who(gallery, 1)).isEqualTo("P1");
      assertThat(graphScansOfASearch("graph_96")).isPositive();

      FaceModel next = Toy.model(12, 0);
      gallery.migrate(next, Progress.SILENT);
      gallery.close();
      gallery = open(next);
      assertThat(graphScansOfASearch("graph_140")).isPositive();
    }

    private long graphScansOfASearch(String graph) {
      Template probe = gallery.model().encode(Toy.photo(0, 1));
      String scans = "SELECT pg_stat_get_xact_numscans('" + graph + "'::regclass)";
      return gallery.store.read(
          sql -> {
            long before = sql.number(scans);
            gallery.store.propose(sql, Header.read(sql), List.of(probe), 1);
            return sql.number(scans) - before;
          });
    }

    @Test
    void forgetsPeopleWhoseIdsARestoredDatabaseGaveToOthers() {
      gallery.enroll("Ada", Toy.photo(0, 1));
      assertThat(who(gallery, 1)).isEqualTo("Ada");

      execute("DROP SCHEMA " + schema() + " CASCADE");
      try (Gallery again = open(Toy.MODEL)) {
        again.enroll("Alan", Toy.photo(0, 2));
      }

      assertThat(List.of(who(gallery, 1), who(gallery, 2))).containsExactly("unknown", "Alan");
    }

    @Test
    void givesUpOnASilentServerAndGoesOnOnceItAnswers() throws IOException {
      enrol(gallery, 2, 1);
      try (Relay relay = new Relay(URI.create(URL))) {
        String relayed = through(relay);
        try (Gallery far = Gallery.open(relayed, Toy.MODEL, Progress.SILENT)) {
          relay.silence(true);
          assertFails(Reason.UNAVAILABLE, "Try again", () -> who(far, 1));
          assertFails(Reason.UNAVAILABLE, "Try again", () -> far.remove("P1"));
          assertFails(Reason.UNAVAILABLE, "Try again", () -> Roster.open(relayed));

          relay.silence(false);
          assertThat(who(far, 1)).isEqualTo("P1");
        }
      }
    }

    @Test
    void aWriterWhoseServerFallsSilentLeavesNoHalfChangeAndNoLock() throws IOException {
      enrol(gallery, 2, 1);
      try (Relay relay = new Relay(URI.create(URL));
          Roster far = Roster.open(through(relay))) {
        assertFails(
            Reason.UNAVAILABLE,
            "Try again",
            () ->
                Edit.apply(
                    far.store,
                    edit -> {
                      GallerySize removed = edit.clear();
                      relay.silence(true);
                      return removed;
                    }));

        gallery.enroll("Late", Toy.photo(0, 9));
        assertThat(gallery.size()).isEqualTo(new GallerySize(3, 3));
      }
    }

    @Test
    void theServersOwnTimeoutsAreRetryable() {
      assertFails(
          Reason.UNAVAILABLE,
          "Try again",
          () ->
              gallery.store.write(
                  sql -> {
                    long writer = sql.number("SELECT pg_backend_pid()");
                    sql.run("SET LOCAL idle_in_transaction_session_timeout = 1");
                    String alive = "SELECT 1 FROM pg_stat_activity WHERE pid = ?";
                    while (gallery.store.read(other -> other.number(alive, writer)) != 0) {
                      Thread.onSpinWait();
                    }
                    return sql.number("SELECT 1");
                  }));
      assertFails(
          Reason.UNAVAILABLE,
          "lock timeout",
          () ->
              gallery.store.write(
                  sql -> {
                    sql.run("LOCK TABLE person");
                    return gallery.store.read(
                        other -> {
                          other.run("SET LOCAL lock_timeout = 1");
                          return other.number("SELECT count(*) FROM person");
                        });
                  }));

      assertThat(gallery.addPerson("Ada")).isTrue();
    }

    private String through(Relay relay) {
      return location.replaceFirst("@[^/]*/", "@" + relay.address() + "/") + "&socketTimeout=1";
    }

    @Test
    void goesOnAfterLosingItsConnections() {
      enrol(gallery, 2, 1);
      assertFails(
          Reason.UNAVAILABLE,
          "Try again",
          () ->
              Edit.apply(
                  gallery.store,
                  edit -> {
                    edit.clear();
                    return edit.sql().number("SELECT pg_terminate_backend(pg_backend_pid())::int");
                  }));
      long idle = gallery.store.read(sql -> sql.number("SELECT pg_backend_pid()"));
      execute("SELECT pg_terminate_backend(" + idle + ", 10000)");

      assertThat(who(gallery, 1)).isEqualTo("P1");
    }

    @Test
    void refusesANewerFormatAndOtherTables() {
      execute("UPDATE " + schema() + ".likeness_format SET version = 2");
      assertFails(Reason.UNUSABLE, "Upgrade Likeness", () -> open(Toy.MODEL));

      execute("DROP TABLE " + schema() + ".likeness_format");
      assertFails(Reason.UNUSABLE, "not a Likeness gallery", () -> open(Toy.MODEL));
    }

    @Test
    void namesAWrongPasswordWithoutShowingIt() {
      String wrong = location.replaceFirst(":[^:@]*@", ":wr@ng/s3cret@");

      assertThatThrownBy(() -> Roster.open(wrong))
          .hasMessageContaining("refused the user or the password")
          .satisfies(e -> assertThat(e + " " + e.getCause()).doesNotContain("s3cret"));
      assertThatThrownBy(() -> Roster.open("postgresql://ada:s3cret?%@localhost/faces"))
          .hasMessageContaining("has the form")
          .hasMessageNotContaining("s3cret");
    }

    @Test
    void saysWhenPgvectorIsNotTurnedOn() {
      String name = schema();
      execute(
          "CREATE ROLE " + name + " LOGIN PASSWORD 'x'",
          "CREATE DATABASE " + name + " OWNER " + name);
      try {
        String plain = URL.replaceFirst("//.*@(.*)/.*", "//" + name + ":x@$1/" + name);

        assertFails(
            Reason.UNUSABLE,
            "CREATE EXTENSION vector",
            () -> Gallery.open(plain, Toy.MODEL, Progress.SILENT));
      } finally {
        execute("DROP DATABASE " + name + " WITH (FORCE)", "DROP ROLE " + name);
      }
    }
  }
}
