/** Whole features, through Java, the command line and HTTP. */
@NullMarked
package org.likeness.benchmarks.whole;

import org.jspecify.annotations.NullMarked;
