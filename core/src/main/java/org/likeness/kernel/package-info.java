/** The few inner loops, each with a Vector API form and a scalar twin. Internal. */
@NullMarked
package org.likeness.kernel;

import org.jspecify.annotations.NullMarked;
