package org.likeness.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.likeness.server.Served.FACES;
import static org.likeness.server.Served.sample;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.likeness.gallery.Person;
import org.likeness.photo.Photo;
import tools.jackson.databind.JsonNode;

class ExamplesTest extends ServedCase {
  @Test
  void aPhotoArrivesAsAPartOrAsBase64() {
    String wrapped = Base64.getMimeEncoder().encodeToString(sample("first-2"));
    String unpadded = Base64.getEncoder().withoutPadding().encodeToString(sample("first-3"));
    api.post(
            FACES,
            Map.of("file", sample("first-1"), "subject", "Ada".getBytes(StandardCharsets.UTF_8)))
        .expect(201);
    api.json("POST", FACES + "/?subject=ada", Map.of("file", wrapped)).expect(201);
    api.json(
            "POST",
            FACES + "?subject=Ada",
            Map.of("other", List.of(Map.of("file", 1)), "file", unpadded))
        .expect(201);
    assertThat(api.gallery.people()).containsExactly(new Person("Ada", 3));
  }

  @Test
  void aRepeatedUploadAddsNothing() {
    assertThat(api.enroll("Ada", "first-1")).isEqualTo(api.enroll("Ada", "first-1"));
    assertThat(api.gallery.size().faces()).isEqualTo(1);
  }

  @Test
  void anExampleHasExactlyOneFace() {
    api.post(FACES + "?subject=Ada", sample("group")).fails(400, 31);
    api.post(FACES + "?subject=Ada&limit=1", sample("group")).fails(400, 31);
    api.post(FACES + "?subject=Ada", BadInputTest.blank(200, 200)).fails(400, 28);
    api.post(FACES, sample("first-1")).fails(400, 33);
    api.post(FACES + "?subject=", sample("first-1")).fails(400, 26);
    assertThat(api.gallery.people()).isEmpty();
  }

  @Test
  void examplesAreListedInPages() {
    api.enroll("Ada", "first-1");
    api.enroll("Grace", "second-1");
    String last = api.enroll("Ada", "first-2");
    api.get(FACES + "?size=2&page=1")
        .is(
            200,
            "{'faces':[{'image_id':'%s','subject':'Ada'}],".formatted(last)
                + "'page_number':1,'page_size':2,'total_pages':2,'total_elements':3}");
    JsonNode ada = api.get(FACES + "?subject=ADA").ok();
    assertThat(ada.path("faces")).hasSize(2);
    assertThat(ada.path("page_size").asInt()).isEqualTo(20);
    assertThat(api.get(FACES + "?subject=Nobody").ok().path("total_pages").asInt()).isZero();
    assertThat(api.get(FACES + "?page=2147483647&size=2147483647").ok().path("faces")).isEmpty();
  }

  @Test
  void theStoredImageIsAPhotoOfTheFace() {
    Answer image = api.get(FACES + "/" + api.enroll("Ada", "first-1") + "/img");
    assertThat(image.header("Cache-Control")).isEqualTo("no-store");
    assertThat(api.gallery.verify("Ada", Photo.read(image.response().body())).isMatch()).isTrue();

    Answer none = api.get(FACES + "/" + UUID.randomUUID() + "/img");
    assertThat(none.status()).isEqualTo(200);
    assertThat(none.text()).isEmpty();
  }

  @Test
  void examplesAreDeletedByIdAndBySubject() {
    String one = api.enroll("Ada", "first-1");
    String two = api.enroll("Ada", "first-2");
    api.enroll("Ada", "first-3");
    api.enroll("Grace", "second-1");
    api.enroll("Grace", "second-2");

    api.delete(FACES + "/" + one).is(200, "{'image_id':'%s','subject':'Ada'}".formatted(one));
    api.delete(FACES + "/" + one).fails(404, 44);
    api.json("POST", FACES + "/delete", List.of(one, two))
        .is(200, "[{'image_id':'%s','subject':'Ada'}]".formatted(two));
    api.delete(FACES + "?subject=Nobody").is(200, "{'deleted':0}");
    api.delete(FACES + "?subject=ada").is(200, "{'deleted':1}");
    assertThat(api.gallery.people()).containsExactly(new Person("Grace", 2));
    api.delete(FACES).is(200, "{'deleted':2}");
    assertThat(api.gallery.people()).isEmpty();
  }
}
