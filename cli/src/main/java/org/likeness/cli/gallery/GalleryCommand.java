package org.likeness.cli.gallery;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code likeness gallery}, which only holds its subcommands. */
@Command(
    name = "gallery",
    description = "Lists, removes, renames, exports, imports and migrates enrolled people.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {
      ListCommand.class,
      RemoveCommand.class,
      RenameCommand.class,
      ExportCommand.class,
      ImportCommand.class,
      MigrateCommand.class
    })
public final class GalleryCommand {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;
}
