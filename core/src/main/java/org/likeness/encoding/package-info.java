/** From the pixels' codes or vectors to one feature vector for a crop. */
@NullMarked
package org.likeness.encoding;

import org.jspecify.annotations.NullMarked;
