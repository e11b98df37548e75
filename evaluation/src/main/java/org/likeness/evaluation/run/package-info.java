/** The one runner that all protocols share. */
@NullMarked
package org.likeness.evaluation.run;

import org.jspecify.annotations.NullMarked;
