/** A gallery in PostgreSQL with pgvector, for many servers at once. */
@NullMarked
package org.likeness.gallery.postgres;

import org.jspecify.annotations.NullMarked;
