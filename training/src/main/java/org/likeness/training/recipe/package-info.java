/** Recipes: validated descriptions of what to train. */
@NullMarked
package org.likeness.training.recipe;

import org.jspecify.annotations.NullMarked;
