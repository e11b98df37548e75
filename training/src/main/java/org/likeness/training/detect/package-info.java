/** Learns the built-in detector and its landmarks. */
@NullMarked
package org.likeness.training.detect;

import org.jspecify.annotations.NullMarked;
