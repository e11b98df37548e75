package org.likeness.training.detect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.error.LikenessException;
import org.likeness.image.Point;
import org.likeness.testing.Prerequisites;

class DetectorDataTest {
  @TempDir Path folder;

  @Test
  void nothingThatIsMeasuredIsTrainedOn() {
    Prerequisites.shared("data/face-free");
    DetectorData data = new DetectorData(Prerequisites.shared("data/lfw").getParent());
    Set<String> trained =
        data.trainingFaces().stream().map(MarkedPhoto::person).collect(Collectors.toSet());

    assertThat(data.testFaces()).hasSize(3708).noneMatch(photo -> trained.contains(photo.person()));
    assertThat(data.testClutter()).hasSize(239).doesNotContainAnyElementsOf(data.trainingClutter());
  }

  @Test
  void readsListsAsWindowsSavesThem() throws IOException {
    write("\ufeffAda/Ada_0001.jpg\t1\t2\t3\t4\t5\t6\t7\t8\t9\t10\r\n\r\nBo/Bo_0001.jpg\t1\r\n");

    assertThat(new DetectorData(folder).trainingFaces())
        .singleElement()
        .extracting(photo -> photo.landmarks().nose())
        .isEqualTo(new Point(5.5, 6.5));
  }

  @Test
  void namesARowWithoutItsNumbers() throws IOException {
    write("Ada/Ada_0001.jpg\t1\t2\n");

    assertThatThrownBy(new DetectorData(folder)::trainingFaces)
        .isInstanceOf(LikenessException.class)
        .hasMessageContaining("Ada/Ada_0001.jpg");
  }

  private void write(String landmarks) throws IOException {
    Path lfw = Files.createDirectory(folder.resolve("lfw"));
    Files.writeString(lfw.resolve("peopleDevTrain.txt"), "1\r\nAda\t1\r\n\r\n");
    Files.writeString(lfw.resolve("landmarks.tsv"), landmarks);
  }
}
