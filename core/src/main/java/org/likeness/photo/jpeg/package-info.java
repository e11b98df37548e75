/** The JPEG files that cameras write, decoded straight to luma. After ITU-T T.81. */
@NullMarked
package org.likeness.photo.jpeg;

import org.jspecify.annotations.NullMarked;
