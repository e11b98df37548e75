/** Exact search over packed templates, and what its scores mean. */
@NullMarked
package org.likeness.gallery.search;

import org.jspecify.annotations.NullMarked;
