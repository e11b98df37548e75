package org.likeness.evaluation.dataset;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.likeness.error.LikenessException;
import org.likeness.evaluation.protocol.Framing;
import org.likeness.evaluation.protocol.LandmarkFile;
import org.likeness.face.FaceSearch;
import org.likeness.photo.PeopleFolder;
import org.likeness.photo.PersonPhoto;

/**
 * Where a protocol's data is. Immutable.
 *
 * @param data the folder of images; for {@code pairs}, the CSV file
 * @param lists the folder or file of the protocol's lists, if they are not among the images
 * @param training for {@code feret} another training list; for {@code pairs} a folder to train on
 * @param landmarks a {@link LandmarkFile}, to align by instead of the detector
 * @param search how to find faces, where the user says so
 * @param folds into how many groups {@code folder} deals the people
 * @param seed for that deal
 * @param lausanne the XM2VTS configuration, 1 or 2
 */
public record DataSource(
    Path data,
    @Nullable Path lists,
    @Nullable Path training,
    @Nullable Path landmarks,
    FaceSearch search,
    int folds,
    long seed,
    int lausanne) {
  /** Data with its lists inside, and every option at its default. */
  public static DataSource of(Path data) {
    return of(data, FaceSearch.DEFAULT);
  }

  /** The same, with faces found in this way. */
  public static DataSource of(Path data, FaceSearch search) {
    return new DataSource(data, null, null, null, search, 2, 1, 1);
  }

  /** The people in {@link #training}, if there is such a folder. */
  List<PersonPhoto> trainingPeople() {
    return training == null ? List.of() : PeopleFolder.read(training).photos();
  }

  /** A list of the protocol. */
  Path list(String name) {
    Path folder = lists == null ? data : lists;
    Path file = Files.isRegularFile(folder) ? folder : folder.resolve(name);
    if (!Files.exists(file)) {
      throw new LikenessException(
          "The protocol's list "
              + file
              + " is missing. Name the folder that holds it with --lists.");
    }
    return file;
  }

  /** The framing that the user asked for, or else the protocol's usual one. */
  Framing framing(Supplier<Framing> usual) {
    if (landmarks != null) {
      return new Framing.Marked(LandmarkFile.read(landmarks));
    }
    return search.equals(FaceSearch.DEFAULT) ? usual.get() : new Framing.Found(search);
  }

  /** The same, where photos are usually searched in this way. */
  Framing framing(FaceSearch usual) {
    return framing(() -> new Framing.Found(usual));
  }
}
