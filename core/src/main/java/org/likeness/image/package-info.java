/** Grey images, geometry, resampling and light normalisation. */
@NullMarked
package org.likeness.image;

import org.jspecify.annotations.NullMarked;
