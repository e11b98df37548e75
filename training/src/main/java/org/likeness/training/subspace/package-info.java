/** Learning projections: PCA, LDA, EDA and WCCN. */
@NullMarked
package org.likeness.training.subspace;

import org.jspecify.annotations.NullMarked;
