/** The chain of stages from a face to its vector. */
@NullMarked
package org.likeness.pipeline;

import org.jspecify.annotations.NullMarked;
