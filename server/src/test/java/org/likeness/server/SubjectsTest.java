package org.likeness.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.likeness.server.Served.FACES;
import static org.likeness.server.Served.SUBJECTS;
import static org.likeness.server.Served.encoded;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.gallery.GallerySize;
import org.likeness.gallery.Person;

class SubjectsTest extends ServedCase {
  @Test
  void subjectsAreAddedListedAndDeleted() {
    api.json("POST", SUBJECTS, Map.of("subject", "Grace")).is(201, "{'subject':'Grace'}");
    api.json("POST", SUBJECTS + "/", Map.of("subject", 42)).is(201, "{'subject':'42'}");
    api.json("POST", SUBJECTS, Map.of("subject", "GRACE")).fails(400, 43);
    api.enroll("Ada", "first-1");
    api.get(SUBJECTS + "/").is(200, "{'subjects':['42','Ada','Grace']}");

    api.delete(SUBJECTS + "/ada").is(200, "{'subject':'Ada'}");
    api.delete(SUBJECTS + "/ada").fails(404, 42);
    assertThat(api.gallery.size()).isEqualTo(new GallerySize(2, 0));
    api.delete(SUBJECTS).is(200, "{'deleted':2}");
    assertThat(api.gallery.people()).isEmpty();
  }

  @Test
  void renamingToATakenNameMerges() {
    api.enroll("Ada", "first-1");
    api.enroll("Countess", "first-2");
    api.json("PUT", SUBJECTS + "/Ada", Map.of("subject", "Ada")).is(200, "{'updated':false}");
    api.json("PUT", SUBJECTS + "/Ada", Map.of("subject", "ADA")).is(200, "{'updated':true}");
    api.json("PUT", SUBJECTS + "/Countess", Map.of("subject", "ada")).is(200, "{'updated':true}");
    api.json("PUT", SUBJECTS + "/Countess", Map.of("subject", "x")).fails(404, 42);
    assertThat(api.gallery.people()).containsExactly(new Person("ADA", 2));
  }

  @Test
  void thePagesRenameMergesOnlyWhenAsked() {
    String rename = "/api/v1/likeness/people/rename";
    api.enroll("Ada", "first-1");
    api.enroll("Countess", "first-2");
    api.json("POST", rename, Map.of("name", "Countess", "to", "ada")).fails(400, 43);
    api.json("POST", rename, Map.of("name", "Ada", "to", "ADA")).ok();
    api.json("POST", rename, Map.of("name", "Countess", "to", "ada", "merge", true))
        .is(200, "{'name':'ADA','photos':2}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "AC/DC",
        "a+b c",
        "100%",
        "%41",
        "Zoë 李",
        "😀",
        "a\\b",
        "x?y#z&w=1",
        ";a",
        "../..",
        ".",
        "..",
        "<img src=x>",
        "'; DROP TABLE face; --",
        "two\nlines",
        "a\"b"
      })
  void anyNameWorksInPathsAndQueries(String name) {
    api.gallery.addPerson("Bystander");
    api.enroll(name, "first-1");
    assertThat(api.get(FACES + "?subject=" + encoded(name)).ok().at("/faces/0/subject").asString())
        .isEqualTo(name);
    assertThat(api.delete(SUBJECTS + "/" + encoded(name)).ok().path("subject").asString())
        .isEqualTo(name);
    assertThat(api.gallery.people()).containsExactly(new Person("Bystander", 0));
  }

  @Test
  void theLongestNameFitsInAnAddress() {
    String name = "😀".repeat(1000);
    api.enroll(name, "first-1");
    api.delete(SUBJECTS + "/" + encoded(name)).ok();
    api.json("POST", SUBJECTS, Map.of("subject", name + "!")).fails(400, 26);
  }

  @Test
  void aMistypedDeletionTakesNobody() throws IOException {
    api.enroll("Ada", "first-1");
    for (String path :
        List.of(
            FACES + "?subject=",
            FACES + "?subject",
            FACES + "?subjet=Grace",
            FACES + "?subject=%FF",
            FACES + "?subject=Grace&subject=Ada",
            SUBJECTS + "?subject=Grace",
            FACES + "/",
            FACES + "?subject=Ada&Co",
            SUBJECTS + "/",
            SUBJECTS + "/Ada?x",
            SUBJECTS + "/%20")) {
      api.delete(path).fails(400, 26);
    }
    api.json("DELETE", FACES, Map.of("subject", "Grace")).fails(400, 26);
    for (String path :
        List.of(
            FACES + "?subject=%zz",
            FACES + "?subject=é",
            FACES + "?=Grace",
            SUBJECTS + "/.",
            SUBJECTS + "/;x",
            SUBJECTS + "/Ada?",
            SUBJECTS + "/?",
            SUBJECTS + "/x/..",
            SUBJECTS + "//",
            SUBJECTS + "/%00")) {
      assertThat(api.raw("DELETE " + path, "localhost")).as(path).startsWith("HTTP/1.1 40");
    }
    assertThat(api.gallery.size()).isEqualTo(new GallerySize(1, 1));
  }
}
