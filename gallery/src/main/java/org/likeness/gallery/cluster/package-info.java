/** Groups unlabelled faces by person. */
@NullMarked
package org.likeness.gallery.cluster;

import org.jspecify.annotations.NullMarked;
