package org.likeness.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RequestTest {
  @Test
  void takesSectionsAndOptionsInAnyOrder() {
    Request request = Request.parse(List.of("start-up", "--long", "decode", "--write"));

    assertThat(request.sections()).containsExactly(Section.START_UP, Section.DECODE);
    assertThat(request.options()).containsExactly("-Deffort=LONG");
    assertThat(request.write()).isTrue();
  }

  @Test
  void byDefaultRunsAllAndWritesNothing() {
    assertThat(Request.parse(List.of()))
        .isEqualTo(new Request(List.of(Section.values()), List.of(), false));
  }

  @ParameterizedTest
  @ValueSource(strings = {"--smoke", "--model=own.model"})
  void keepsOtherFiguresOutOfTheDocs(String option) {
    assertThatThrownBy(() -> Request.parse(List.of("--write", option)))
        .hasMessageContaining("--write takes no");
  }

  @Test
  void namesAWordThatItDoesNotKnow() {
    assertThatThrownBy(() -> Request.parse(List.of("serach"))).hasMessageContaining("serach");
  }
}
