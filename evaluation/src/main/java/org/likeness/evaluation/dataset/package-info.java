/** The protocols of the public face sets, and of a user's own photos. */
@NullMarked
package org.likeness.evaluation.dataset;

import org.jspecify.annotations.NullMarked;
