/** Error rates, curves and ranks of any scores. */
@NullMarked
package org.likeness.evaluation.metric;

import org.jspecify.annotations.NullMarked;
