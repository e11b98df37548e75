package org.likeness.cli.gallery;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.likeness.cli.console.Console;
import org.likeness.error.LikenessException;
import org.likeness.gallery.EnrolledFace;
import org.likeness.gallery.Person;
import org.likeness.gallery.Roster;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code likeness gallery remove}. */
@Command(name = "remove", description = "Erases a person, or single faces, for good.")
final class RemoveCommand extends RosterCommand {
  @Parameters(arity = "0..1", paramLabel = "NAME", description = "Whom to erase.")
  private @Nullable String name;

  @Option(
      names = "--id",
      order = 1,
      paramLabel = "ID",
      description = "A face to erase, as `gallery list NAME` shows it. May be repeated.")
  private List<UUID> ids = new ArrayList<>();

  @Override
  void run(Roster roster, Console console) {
    if ((name == null) == ids.isEmpty()) {
      throw new LikenessException("Name one person, or give faces with --id.");
    }
    if (name != null) {
      Person person = roster.remove(name);
      console.print(
          Wording.fields(person),
          "Removed "
              + Wording.line(person.name())
              + " and "
              + Wording.photos(person.photos())
              + ".");
      return;
    }
    for (UUID id : ids) {
      if (roster.face(id).isEmpty()) {
        throw new LikenessException("The gallery has no face with the id " + id + ".");
      }
    }
    for (EnrolledFace face : roster.removeFaces(ids)) {
      console.print(
          Wording.fields(face),
          "Removed the face " + face.id() + " of " + Wording.line(face.person()) + ".");
    }
  }
}
