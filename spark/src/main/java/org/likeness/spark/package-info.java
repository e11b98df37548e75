/** Encodes, matches and enrols tables of photos on a Spark cluster. */
@NullMarked
package org.likeness.spark;

import org.jspecify.annotations.NullMarked;
