package org.likeness.cli.gallery;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.cli.console.Console;
import org.likeness.cli.console.FaceOptions;
import org.likeness.cli.console.ModelOption;
import org.likeness.cli.console.Subcommand;
import org.likeness.error.LikenessException;
import org.likeness.gallery.Applicant;
import org.likeness.gallery.Gallery;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code likeness enroll}. */
@Command(
    name = "enroll",
    description = "Adds photos of people to the gallery.",
    footer = "%nIt is safe to run again: a photo that a person already has is not added twice.")
public final class EnrollCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "Photos, folders of them, or .csv files with the columns photo and person.")
  private List<Path> paths;

  @Option(
      names = "--name",
      order = 1,
      paramLabel = "NAME",
      description = "Whom all of the photos show. Default: the folder that holds each one.")
  private @Nullable String name;

  @Option(names = "--name-from-file", order = 2, description = "Ada.jpg shows Ada.")
  private boolean fromFile;

  @Option(
      names = "--group",
      order = 3,
      paramLabel = "N",
      description = "Enrol this group of the groups.csv that cluster wrote, under --name.")
  private @Nullable Integer group;

  @Mixin private GalleryOption gallery;
  @Mixin private ModelOption model;
  @Mixin private FaceOptions faces;

  @Override
  protected void run(Console console) {
    List<Applicant> applicants = applicants(console);
    EnrolmentReport report = new EnrolmentReport(console, faces.search().choice());
    try (Gallery open = gallery.open(model.load(), console)) {
      open.enrollAll(applicants, faces.search(), console.progress(), report::add);
      report.summarise(open.size());
    }
  }

  private List<Applicant> applicants(Console console) {
    String person = name;
    List<Path> tables = paths.stream().filter(EnrollCommand::isTable).toList();
    if (person != null && fromFile) {
      throw new LikenessException("Choose one of --name and --name-from-file.");
    }
    if (group != null) {
      if (person == null || paths.size() != 1 || tables.isEmpty()) {
        throw new LikenessException("Enrol a group as in: enroll groups.csv --group 3 --name Ada");
      }
      return Applicant.readGroup(tables.getFirst(), group, person);
    }
    if (!tables.isEmpty()) {
      if (person != null || fromFile || tables.size() < paths.size()) {
        throw new LikenessException(
            "A table names its own photos and people: give no photos or names with it,"
                + " unless with --group.");
      }
      return tables.stream().flatMap(table -> Applicant.read(table).stream()).toList();
    }
    List<Path> photos = console.photos(paths);
    if (person != null) {
      return photos.stream().map(photo -> new Applicant(person, photo)).toList();
    }
    return fromFile
        ? photos.stream().map(Applicant::fromFileName).toList()
        : Applicant.fromFolders(paths, photos);
  }

  private static boolean isTable(Path path) {
    return !Files.isDirectory(path) && path.toString().matches("(?is).*\\.(csv|tsv|txt)");
  }
}
