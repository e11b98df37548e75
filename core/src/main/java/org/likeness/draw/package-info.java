/** Pictures for people to look at: marked photos, and saving them. */
@NullMarked
package org.likeness.draw;

import org.jspecify.annotations.NullMarked;
