/** Speed, memory and stress runs, beside the peers. */
@NullMarked
package org.likeness.benchmarks;

import org.jspecify.annotations.NullMarked;
