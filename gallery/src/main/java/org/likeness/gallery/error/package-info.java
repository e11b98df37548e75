/** How a gallery fails. */
@NullMarked
package org.likeness.gallery.error;

import org.jspecify.annotations.NullMarked;
