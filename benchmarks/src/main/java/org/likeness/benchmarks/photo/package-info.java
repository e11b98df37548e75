/** How fast photos are decoded. */
@NullMarked
package org.likeness.benchmarks.photo;

import org.jspecify.annotations.NullMarked;
