/** What the modules' tests share. */
@NullMarked
package org.likeness.testing;

import org.jspecify.annotations.NullMarked;
