/** What an evaluation found, and the metrics of it. */
@NullMarked
package org.likeness.evaluation.result;

import org.jspecify.annotations.NullMarked;
