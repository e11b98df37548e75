/** The entry point of the likeness command, and the list of its subcommands. */
@NullMarked
package org.likeness.cli;

import org.jspecify.annotations.NullMarked;
