/** Plots as SVG. Text stays text, so no font is needed to write one. */
@NullMarked
package org.likeness.evaluation.plot;

import org.jspecify.annotations.NullMarked;
