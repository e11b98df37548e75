package org.likeness.cli.gallery;

import org.likeness.cli.console.Console;
import org.likeness.gallery.Person;
import org.likeness.gallery.Roster;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code likeness gallery rename}. */
@Command(name = "rename", description = "Renames a person, or merges them into another.")
final class RenameCommand extends RosterCommand {
  @Parameters(index = "0", paramLabel = "OLD", description = "The name that they have.")
  private String oldName;

  @Parameters(index = "1", paramLabel = "NEW", description = "A new name, or someone else's.")
  private String newName;

  @Override
  void run(Roster roster, Console console) {
    Person person = roster.rename(oldName, newName);
    console.print(
        Wording.fields(person),
        oldName + " is now " + person.name() + ", with " + Wording.photos(person.photos()) + ".");
  }
}
