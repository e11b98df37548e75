/** Local descriptors: a code or a vector for each pixel. */
@NullMarked
package org.likeness.descriptor;

import org.jspecify.annotations.NullMarked;
