/** What training costs. */
@NullMarked
package org.likeness.benchmarks.model;

import org.jspecify.annotations.NullMarked;
