package org.likeness.evaluation.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.face.Landmarks;
import org.likeness.image.Point;

class LandmarkFileTest {
  @TempDir Path folder;

  private LandmarkFile read(String text) throws IOException {
    return LandmarkFile.read(Files.writeString(folder.resolve("eyes.txt"), text));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ada/1.jpg 10.5 20 30 25",
        "\ufeffphoto,x,y,x,y\r\n\r\nAda\\1.JPG,10.5,20,30,25\r\n",
        "ada/1;10,5;20;30;25",
        "\"ada/1.sfi\", 10.5, 20, 30, 25",
        "1.jpg 1 1 2 2\nada/1.jpg\t10.5 20\t30 25  20 30  20 40"
      })
  void readsEyesInEveryCommonForm(String text) throws IOException {
    Landmarks face = read(text).find(Path.of("data/ada/1.pgm")).orElseThrow();
    assertThat(face.leftEye().distance(new Point(10.5, 20))).isLessThan(1e-9);
    assertThat(face.rightEye().distance(new Point(30, 25))).isLessThan(1e-9);
  }

  @Test
  void refusesSwappedEyesAndOddCounts() {
    assertThatThrownBy(() -> read("a 30 20 10 20")).hasMessageContaining("left comes first");
    assertThatThrownBy(() -> read("\na 1 2 3 4 5")).hasMessageContaining("line 2: there are 5");
  }

  @Test
  void aLineWithSomethingElseAmongItsPointsIsNamed() {
    assertThatThrownBy(() -> read("a 1 2 3 4\nb;98;110;1.146,25;116"))
        .hasMessageContaining("line 2: \"1.146,25\" is no number");
    assertThatThrownBy(() -> read("a,1,2,3,4,checked")).hasMessageContaining("\"checked\"");
    assertThatThrownBy(() -> read("a,n/a,2,3,4")).hasMessageContaining("name \"a n/a\"");
  }
}
