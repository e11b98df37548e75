/** The tables of a gallery, and what a database must add to hold one. */
@NullMarked
package org.likeness.gallery.store;

import org.jspecify.annotations.NullMarked;
