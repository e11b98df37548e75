/** What all subcommands share: their options, their output and their exit status. */
@NullMarked
package org.likeness.cli.console;

import org.jspecify.annotations.NullMarked;
