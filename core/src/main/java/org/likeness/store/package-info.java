/** The bytes of a model file, and writing files safely. */
@NullMarked
package org.likeness.store;

import org.jspecify.annotations.NullMarked;
