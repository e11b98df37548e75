/** Training a model from labelled faces. Start at {@link org.likeness.training.Trainer}. */
@NullMarked
package org.likeness.training;

import org.jspecify.annotations.NullMarked;
