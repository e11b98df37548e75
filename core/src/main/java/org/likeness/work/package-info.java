/** Running work on all cores, and reporting its progress. */
@NullMarked
package org.likeness.work;

import org.jspecify.annotations.NullMarked;
