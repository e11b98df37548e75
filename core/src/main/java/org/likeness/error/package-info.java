/** What Likeness throws. */
@NullMarked
package org.likeness.error;

import org.jspecify.annotations.NullMarked;
