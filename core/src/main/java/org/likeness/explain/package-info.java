/** Which regions and descriptors drove a score. */
@NullMarked
package org.likeness.explain;

import org.jspecify.annotations.NullMarked;
