/** A gallery in one SQLite file. */
@NullMarked
package org.likeness.gallery.sqlite;

import org.jspecify.annotations.NullMarked;
