/** Bounds on the memory and the threads that requests take. */
@NullMarked
package org.likeness.server.load;

import org.jspecify.annotations.NullMarked;
