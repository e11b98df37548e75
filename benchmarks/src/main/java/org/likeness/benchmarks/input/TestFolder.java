package org.likeness.benchmarks.input;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.likeness.photo.PeopleFolder;
import org.likeness.photo.PersonPhoto;
import org.likeness.training.detect.DetectorData;

/** A folder of links to a public set's photos, with one sub-folder a person. Immutable. */
public record TestFolder(Path path, List<PersonPhoto> photos) {
  /** The first photos of the set with this name. */
  public static TestFolder of(String set, int count) throws IOException {
    return linking(PeopleFolder.read(Checkout.DATA.resolve(set)).photos(), count);
  }

  /** Four to ten photos each of LFW View 1's first test people, whom the model never saw. */
  public static TestFolder ofTestPeople(int count) throws IOException {
    return linking(
        new DetectorData(Checkout.DATA)
            .testFaces().stream()
                .map(marked -> new PersonPhoto(marked.person(), marked.file()))
                .collect(
                    Collectors.groupingBy(PersonPhoto::person, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(own -> own.size() >= 4)
                .flatMap(own -> own.stream().limit(10))
                .toList(),
        count);
  }

  private static TestFolder linking(List<PersonPhoto> all, int count) throws IOException {
    Path folder = Checkout.scratch();
    List<PersonPhoto> links = new ArrayList<>();
    for (PersonPhoto one : all.subList(0, count)) {
      Path link =
          Files.createDirectories(folder.resolve(one.person())).resolve(one.photo().getFileName());
      links.add(new PersonPhoto(one.person(), Files.createSymbolicLink(link, one.photo())));
    }
    return new TestFolder(folder, List.copyOf(links));
  }

  /** The photos' files. */
  public List<Path> files() {
    return photos.stream().map(PersonPhoto::photo).toList();
  }
}
