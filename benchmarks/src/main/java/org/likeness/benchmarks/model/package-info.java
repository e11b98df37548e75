/** What the embedded model does for strangers, and what training costs. */
@NullMarked
package org.likeness.benchmarks.model;

import org.jspecify.annotations.NullMarked;
