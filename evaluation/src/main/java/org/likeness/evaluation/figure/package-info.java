/** The papers' pictures of what a model has learned. */
@NullMarked
package org.likeness.evaluation.figure;

import org.jspecify.annotations.NullMarked;
