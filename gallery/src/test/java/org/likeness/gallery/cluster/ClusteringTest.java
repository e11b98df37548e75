package org.likeness.gallery.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.batch.Outcome;
import org.likeness.draw.Pictures;
import org.likeness.face.FaceSearch;
import org.likeness.gallery.Applicant;
import org.likeness.gallery.Gallery;
import org.likeness.gallery.Toy;
import org.likeness.photo.Photo;
import org.likeness.photo.PhotoFiles;
import org.likeness.template.Template;
import org.likeness.work.Progress;

class ClusteringTest {
  private final Clustering clustering = new Clustering(Toy.MODEL);

  private static Template face(int shot, int person) {
    return Toy.MODEL.encode(Toy.photo(shot, person));
  }

  @Test
  void numbersGroupsBySizeAndLeavesSingleFacesAlone() {
    List<Template> faces =
        List.of(face(0, 1), face(0, 2), face(0, 3), face(1, 3), face(1, 2), face(2, 3), face(0, 4));

    assertThat(clustering.groups(faces)).containsExactly(3, 2, 1, 1, 2, 1, 4);
    assertThat(clustering.groups(List.of())).isEmpty();
  }

  @Test
  void joinsBurstsOfOnePersonAcrossBlocks() {
    List<Template> faces = new ArrayList<>();
    for (int burst = 0; burst < 12; burst++) {
      faces.addAll(Collections.nCopies(100, face(burst, burst % 3)));
    }

    assertThat(clustering.groups(faces))
        .isEqualTo(IntStream.range(0, 1200).map(i -> 1 + i / 100 % 3).toArray());
  }

  @Test
  void keepsLookalikesApartWhoShareTheirPhotos() {
    List<Template> twins = List.of(face(0, 1), face(1, 1));

    assertThat(clustering.groups(twins, new int[] {7, 7})).containsExactly(1, 2);
    assertThat(clustering.groups(twins, new int[] {7, 8})).containsExactly(1, 1);
  }

  @Test
  void sumsGiveTheMeanOfAllPairs() {
    Random random = new Random(5);
    List<Template> faces = new ArrayList<>();
    for (int i = 0; i < 5; i++) {
      Template plain = face(i, i / 2);
      faces.add(
          new Template(
              1,
              30,
              plain.codes(),
              plain.scale(),
              random.nextFloat(),
              0.1f + random.nextFloat(),
              1));
    }
    Sums two = new Sums(faces.get(0), 0);
    two.absorb(new Sums(faces.get(1), 1));
    Sums three = new Sums(faces.get(2), 2);
    three.absorb(new Sums(faces.get(3), 3));
    three.absorb(new Sums(faces.get(4), 4));

    assertThat(two.meanScore(three))
        .isCloseTo(
            IntStream.range(0, 6)
                    .mapToDouble(i -> faces.get(i % 2).score(faces.get(2 + i / 2)))
                    .sum()
                / 6,
            within(1e-5));
  }

  @Test
  void doesNotWriteOverSomeoneElsesTable(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("groups.csv"), "group,members\n");

    assertThatThrownBy(() -> new GroupFolder(folder)).hasMessageContaining("did not write");
  }

  @Test
  void writesAFolderFromWhichAGroupIsEnrolled(@TempDir Path folder) throws IOException {
    List<Photo> photos =
        List.of(Toy.photo(0, 1, 2), Toy.photo(1, 3, 1), Toy.photo(2, 1), Toy.photo(0));
    for (int i = 0; i < photos.size(); i++) {
      Pictures.save(photos.get(i).toImage(), folder.resolve(i + ".png"));
    }
    Files.writeString(folder.resolve("broken.jpg"), "no photo");
    List<Path> failed = new ArrayList<>();
    List<Path> files = PhotoFiles.find(folder).photos();
    GroupFolder out = new GroupFolder(folder);

    out.write(
        PhotoLibrary.group(
            files, FaceSearch.DEFAULT, clustering, true, (file, _) -> failed.add(file)));

    assertThat(failed).containsExactly(folder.resolve("broken.jpg"));
    assertThat(PhotoFiles.find(folder).photos())
        .filteredOn(GroupFolder::isSheet)
        .containsExactly(folder.resolve("contact-sheet-1.jpg"));
    try (Gallery gallery = Gallery.open(folder.resolve("people.db"), Toy.MODEL)) {
      gallery.enrollAll(
          Applicant.readGroup(out.table(), 1, "Ada"),
          FaceSearch.DEFAULT,
          Progress.SILENT,
          Outcome::value);

      assertThat(gallery.faces(0, 9).items())
          .map(enrolled -> gallery.template(enrolled.id()))
          .containsExactly(face(0, 1), face(1, 1), face(2, 1));
    }
  }
}
