/** The built-in face detector and its five landmarks. */
@NullMarked
package org.likeness.detect;

import org.jspecify.annotations.NullMarked;
