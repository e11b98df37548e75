/** Who is compared with whom, the scores of those comparisons, and score files. */
@NullMarked
package org.likeness.evaluation.trial;

import org.jspecify.annotations.NullMarked;
