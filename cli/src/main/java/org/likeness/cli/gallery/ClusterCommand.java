package org.likeness.cli.gallery;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.cli.console.Console;
import org.likeness.cli.console.Fields;
import org.likeness.cli.console.FmrOption;
import org.likeness.cli.console.ModelOption;
import org.likeness.cli.console.SearchOptions;
import org.likeness.cli.console.Subcommand;
import org.likeness.gallery.cluster.Clustering;
import org.likeness.gallery.cluster.GroupFolder;
import org.likeness.gallery.cluster.GroupedFace;
import org.likeness.gallery.cluster.PhotoLibrary;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code likeness cluster}. */
@Command(
    name = "cluster",
    description = "Groups the faces in unlabelled photos by person.",
    footer = "%nThe photos are only read. A doubtful face is left in a group of its own.")
public final class ClusterCommand extends Subcommand {
  @Parameters(arity = "1..*", paramLabel = "PATH", description = "Photos, and folders of them.")
  private List<Path> paths;

  @Option(
      names = "--out",
      order = 1,
      paramLabel = "DIR",
      description = "Write a contact sheet and groups.csv here.")
  private @Nullable Path out;

  @Mixin private ModelOption model;
  @Mixin private FmrOption fmr;
  @Mixin private SearchOptions faces;

  @Override
  protected void run(Console console) {
    Clustering clustering =
        new Clustering(model.load(), fmr.or(Clustering.DEFAULT_FMR), console.progress());
    List<Path> photos =
        console.photos(paths).stream().filter(p -> !GroupFolder.isSheet(p)).toList();
    GroupFolder folder = out == null ? null : new GroupFolder(out);
    console.columns("photo", "x", "y", "width", "height", "group", "faces_in_group");
    PhotoLibrary library =
        PhotoLibrary.group(photos, faces.search(), clustering, folder != null, console::failure);
    List<List<GroupedFace>> groups = library.groups();
    if (folder != null) {
      folder.write(library);
    }
    for (GroupedFace face : library.faces()) {
      int size = groups.get(face.group() - 1).size();
      console.print(
          Fields.of("photo", face.photo())
              .with("box", face.box())
              .with("group", face.group())
              .with("faces_in_group", size),
          folder != null ? "" : face.photo() + (size > 1 ? ": group " + face.group() : ": alone"));
    }
    long alone = groups.stream().filter(group -> group.size() == 1).count();
    console.summary(
        "Found %s in %s: %s, and %s left alone."
            .formatted(
                Console.count(library.faces().size(), "face", "faces"),
                Wording.photos(photos.size()),
                Console.count(groups.size() - alone, "group", "groups"),
                Console.count(alone, "face", "faces")));
    if (folder != null && groups.size() > alone) {
      console.summary(
          "The contact sheet is in %s. To name a group: likeness enroll %s --group 1 --name NAME"
              .formatted(out, folder.table()));
    }
    console.noteFailures(photos.size());
  }
}
