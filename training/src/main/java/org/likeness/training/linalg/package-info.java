/** Dense linear algebra, on OpenBLAS. */
@NullMarked
package org.likeness.training.linalg;

import org.jspecify.annotations.NullMarked;
