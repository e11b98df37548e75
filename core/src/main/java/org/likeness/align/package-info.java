/** From a face to aligned crops. */
@NullMarked
package org.likeness.align;

import org.jspecify.annotations.NullMarked;
