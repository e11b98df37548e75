/** Checks and calibrates a model that was trained elsewhere. */
@NullMarked
package org.likeness.evaluation.wrap;

import org.jspecify.annotations.NullMarked;
