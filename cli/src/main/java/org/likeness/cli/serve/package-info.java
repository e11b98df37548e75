/** The command that starts the server. */
@NullMarked
package org.likeness.cli.serve;

import org.jspecify.annotations.NullMarked;
