/** Finding and judging faces, as every route does it. */
@NullMarked
package org.likeness.server.faces;

import org.jspecify.annotations.NullMarked;
