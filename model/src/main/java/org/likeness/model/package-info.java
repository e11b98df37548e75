/** The model that ships with Likeness. */
@NullMarked
package org.likeness.model;

import org.jspecify.annotations.NullMarked;
