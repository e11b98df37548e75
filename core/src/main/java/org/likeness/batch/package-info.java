/** Work on many photo files: on all cores, in order, in bounded memory, past bad photos. */
@NullMarked
package org.likeness.batch;

import org.jspecify.annotations.NullMarked;
