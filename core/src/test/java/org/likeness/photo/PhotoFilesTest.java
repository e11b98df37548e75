package org.likeness.photo;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PhotoFilesTest {
  @TempDir Path dir;

  private void write(String name, String content) throws IOException {
    Files.createDirectories(dir.resolve(name).getParent());
    Files.writeString(dir.resolve(name), content, StandardCharsets.ISO_8859_1);
  }

  @Test
  void findsPhotosByContentInNaturalOrder() throws IOException {
    for (String name : List.of("s10/1", "s2/10.pgm", "s2/9.txt", "S3/deep/1.pgm", ".cache/1.pgm")) {
      write(name, "P5 1 1 255\n?");
    }
    write("s2/empty.JPG", "");
    write("s2/iphone", "\0\0\0\30ftypheic");
    write("s2/clip.mov", "\0\0\0\30ftypqt  ");
    write("s2/._10.jpg", "attributes");
    write("README", "P1 is the first person");
    Files.createSymbolicLink(dir.resolve("s2/loop"), dir);
    PhotoFiles files = PhotoFiles.find(dir);
    assertThat(files.photos())
        .map(photo -> dir.relativize(photo).toString())
        .containsExactly(
            "s2/9.txt", "s2/10.pgm", "s2/empty.JPG", "s2/iphone", "S3/deep/1.pgm", "s10/1");
    assertThat(files.skipped()).isEqualTo(4);
    assertThat(PeopleFolder.read(dir).photos().stream().map(PersonPhoto::person).distinct())
        .containsExactly("s2", "S3", "s10");
  }

  @Test
  void naturalOrderIsATotalOrder() {
    Random random = new Random(1);
    List<String> names = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      StringBuilder name = new StringBuilder();
      random.ints(random.nextInt(5), 0, 7).forEach(letter -> name.append("019aA._".charAt(letter)));
      names.add(name.toString());
    }
    List<String> sorted = names.stream().distinct().sorted(NaturalOrder::compare).toList();
    for (int i = 0; i < sorted.size(); i++) {
      for (int j = 0; j < sorted.size(); j++) {
        if (Integer.signum(NaturalOrder.compare(sorted.get(i), sorted.get(j)))
            != Integer.compare(i, j)) {
          throw new AssertionError(sorted.get(i) + " against " + sorted.get(j));
        }
      }
    }
  }
}
