package org.likeness.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.work.Parallel;

class PhotoBatchTest {
  @Test
  void outcomesKeepTheirOrderPastBadPhotos(@TempDir Path dir) throws IOException {
    List<Path> files = new ArrayList<>();
    for (int width = 1; width <= 300; width++) {
      String pixels = width % 50 == 0 ? "" : "x".repeat(width);
      files.add(
          Files.writeString(dir.resolve(width + ".pgm"), "P5 " + width + " 1 255\n" + pixels));
    }
    List<Outcome<Integer>> outcomes =
        Parallel.withThreads(2, () -> new PhotoBatch(files).map((_, photo) -> photo.width()));
    assertThat(outcomes).map(Outcome::photo).isEqualTo(files);
    for (int width = 1; width <= 300; width++) {
      Outcome<Integer> outcome = outcomes.get(width - 1);
      if (width % 50 == 0) {
        assertThatThrownBy(outcome::value).hasMessageContaining(width + ".pgm");
      } else {
        assertThat(outcome.value()).isEqualTo(width);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"4, 2", "50, 1"})
  void noMoreRunAtOnceThanFit(long megabytes, int fit) {
    MemoryBudget budget = new MemoryBudget(10 << 20);
    AtomicInteger running = new AtomicInteger();
    Supplier<Integer> work =
        () -> {
          running.incrementAndGet();
          LockSupport.parkNanos(1_000_000);
          return running.getAndDecrement();
        };
    assertThat(
            Parallel.withThreads(
                8, () -> Parallel.map(40, _ -> budget.spend(megabytes << 20, work))))
        .allMatch(atOnce -> atOnce <= fit);
  }
}
