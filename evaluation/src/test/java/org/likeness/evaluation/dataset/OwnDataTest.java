package org.likeness.evaluation.dataset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.evaluation.MadeUpFaces;
import org.likeness.evaluation.protocol.Fold;
import org.likeness.evaluation.protocol.Protocol;
import org.likeness.evaluation.trial.Trials;
import org.likeness.photo.PersonPhoto;

class OwnDataTest {
  @TempDir Path root;

  @Test
  void aFolderIsSplitByPersonAndBySeed() {
    MadeUpFaces.people(root, "a", "b", "c", "d", "e", "f", "g", "h");
    Protocol protocol = Protocols.named("folder", MadeUpFaces.cropped(root, 2, 1));
    assertThat(trainees(1)).hasSize(4).isEqualTo(trainees(1)).isNotEqualTo(trainees(2));
    assertThat(protocol.folds().stream().flatMap(Fold::scoredPhotos))
        .hasSize(24)
        .doesNotHaveDuplicates();
    assertThat(MadeUpFaces.run(protocol).results().getFirst().flat())
        .containsEntry("eer", 0.0)
        .containsEntry("search_rank1", 100.0)
        .doesNotContainKey("accuracy_se");
    assertThatThrownBy(() -> Protocols.named("folder", MadeUpFaces.cropped(root, 5, 1)))
        .hasMessageContaining("8 people with several photos");
  }

  private Set<String> trainees(long seed) {
    return Protocols.named("folder", MadeUpFaces.cropped(root, 2, seed))
        .folds()
        .getFirst()
        .training()
        .stream()
        .map(PersonPhoto::person)
        .collect(Collectors.toSet());
  }

  @Test
  void pairsAreLabelledByTheirColumnAndNotByTheirFolder() throws IOException {
    Trials trials = pairs("1,2,yes\n2,3,1.00e+00\n3,4,No\n").folds().getFirst().tests().getFirst();
    assertThat(IntStream.range(0, 3).mapToObj(trials::isGenuine))
        .containsExactly(true, true, false);
    assertThatThrownBy(() -> pairs("1,2,1\n2,3,1\n1,3,0\n")).hasMessageContaining("line 4");
    assertThatThrownBy(() -> pairs("1,2,perhaps\n")).hasMessageContaining("perhaps");
    assertThatThrownBy(() -> pairs("1,2,0.7\n")).hasMessageContaining("Write 1 or 0");
  }

  private Protocol pairs(String rows) throws IOException {
    Path file = Files.writeString(root.resolve("pairs.csv"), "a,b,same\n" + rows);
    return Protocols.named("pairs", DataSource.of(file));
  }
}
