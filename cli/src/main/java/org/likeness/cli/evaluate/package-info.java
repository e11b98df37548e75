/** The command that measures recipes and models. */
@NullMarked
package org.likeness.cli.evaluate;

import org.jspecify.annotations.NullMarked;
