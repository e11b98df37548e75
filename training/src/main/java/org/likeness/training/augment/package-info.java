/** More faces to learn from: worse copies of real ones, and blends of two. */
@NullMarked
package org.likeness.training.augment;

import org.jspecify.annotations.NullMarked;
