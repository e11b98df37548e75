/** What a protocol says: who trains, enrols and probes, and what overlap it allows. */
@NullMarked
package org.likeness.evaluation.protocol;

import org.jspecify.annotations.NullMarked;
