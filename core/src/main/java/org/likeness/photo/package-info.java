/** Reading photos. */
@NullMarked
package org.likeness.photo;

import org.jspecify.annotations.NullMarked;
