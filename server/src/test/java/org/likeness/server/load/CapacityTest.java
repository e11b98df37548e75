package org.likeness.server.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.likeness.server.reply.Refusal;
import org.likeness.server.reply.Reply;

class CapacityTest {
  private static final Reply DONE = Reply.ok(Reply.object());

  @Test
  void aBlockedLaneRefusesExcessWorkUnstartedAndHoldsUpNoOther() {
    CompletableFuture<Reply> gate = new CompletableFuture<>();
    CompletableFuture<Void> started = new CompletableFuture<>();
    AtomicInteger ran = new AtomicInteger();
    try (Capacity capacity = new Capacity(1, 1000)) {
      CompletableFuture<Reply> first =
          submit(
              capacity,
              () -> {
                started.complete(null);
                return gate.join();
              });
      started.join();
      List<CompletableFuture<Reply>> excess = new ArrayList<>();
      for (int i = 0; i < 100; i++) {
        excess.add(submit(capacity, () -> Reply.error(200, ran.incrementAndGet(), "")));
      }
      assertThat(capacity.run(Lane.MATCH, () -> DONE)).isSameAs(DONE);
      assertThat(capacity.load(Lane.CHANGE)).isLessThanOrEqualTo(65);
      List<Integer> statuses = excess.stream().map(reply -> reply.join().status()).toList();
      gate.complete(DONE);
      assertThat(statuses).containsOnly(503);
      assertThat(first.join()).isSameAs(DONE);
    }
    assertThat(ran).hasValue(0);
  }

  private static CompletableFuture<Reply> submit(Capacity capacity, Supplier<Reply> job) {
    return CompletableFuture.supplyAsync(
            () -> capacity.run(Lane.CHANGE, job), Thread::startVirtualThread)
        .exceptionally(failure -> Refusal.of(failure.getCause()).reply());
  }
}
