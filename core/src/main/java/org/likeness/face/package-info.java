/** Faces in a photo: where they are, and which one is meant. */
@NullMarked
package org.likeness.face;

import org.jspecify.annotations.NullMarked;
