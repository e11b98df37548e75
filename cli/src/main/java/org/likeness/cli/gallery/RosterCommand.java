package org.likeness.cli.gallery;

import org.jspecify.annotations.Nullable;
import org.likeness.cli.console.Console;
import org.likeness.cli.console.Subcommand;
import org.likeness.gallery.Roster;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command on an existing gallery that needs no model. */
abstract class RosterCommand extends Subcommand {
  @Mixin private GalleryOption gallery;

  /** Ignored, so that a script can pass the same options to every command. */
  @Option(names = "--model", hidden = true)
  @Nullable String model;

  abstract void run(Roster roster, Console console);

  @Override
  protected final void run(Console console) {
    try (Roster roster = Roster.open(gallery.location())) {
      run(roster, console);
    }
  }
}
