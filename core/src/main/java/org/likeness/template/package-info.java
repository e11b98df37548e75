/** Templates, their scores, and what a score means. */
@NullMarked
package org.likeness.template;

import org.jspecify.annotations.NullMarked;
