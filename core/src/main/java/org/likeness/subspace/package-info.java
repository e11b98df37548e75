/** Learned linear maps from features to a template's vector. */
@NullMarked
package org.likeness.subspace;

import org.jspecify.annotations.NullMarked;
