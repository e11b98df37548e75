/** Learning descriptors: BSIF's filters, and CDLFD's filters and codebooks. */
@NullMarked
package org.likeness.training.descriptor;

import org.jspecify.annotations.NullMarked;
