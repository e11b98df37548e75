/** How fast photos are decoded, and how fast the command starts. */
@NullMarked
package org.likeness.benchmarks.photo;

import org.jspecify.annotations.NullMarked;
