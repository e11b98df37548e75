/** A gallery of enrolled people, who can be named in new photos. */
@NullMarked
package org.likeness.gallery;

import org.jspecify.annotations.NullMarked;
