/** The commands that enrol, name and group people. */
@NullMarked
package org.likeness.cli.gallery;

import org.jspecify.annotations.NullMarked;
