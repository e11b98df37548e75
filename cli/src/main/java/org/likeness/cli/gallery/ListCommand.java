package org.likeness.cli.gallery;

import org.jspecify.annotations.Nullable;
import org.likeness.cli.console.Console;
import org.likeness.error.LikenessException;
import org.likeness.gallery.EnrolledFace;
import org.likeness.gallery.Person;
import org.likeness.gallery.Roster;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code likeness gallery list}. */
@Command(name = "list", description = "Lists everybody, or the ids of one person's faces.")
final class ListCommand extends RosterCommand {
  @Parameters(arity = "0..1", paramLabel = "NAME", description = "Whose faces to list.")
  private @Nullable String name;

  @Override
  void run(Roster roster, Console console) {
    if (name == null) {
      for (Person person : roster.people()) {
        console.print(
            Wording.fields(person),
            Wording.line(person.name()) + ": " + Wording.photos(person.photos()));
      }
      console.note("The gallery holds " + Wording.text(roster.size()) + ".");
    } else if (roster.person(name).isEmpty()) {
      throw new LikenessException("Nobody named \"" + name + "\" is in the gallery.");
    } else {
      for (EnrolledFace face : roster.faces(name, 0, Integer.MAX_VALUE).items()) {
        console.print(Wording.fields(face), face.id().toString());
      }
    }
  }
}
