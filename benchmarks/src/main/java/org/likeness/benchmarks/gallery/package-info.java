/** What a gallery must show: strangers stay unknown, search is fast, nothing is lost. */
@NullMarked
package org.likeness.benchmarks.gallery;

import org.jspecify.annotations.NullMarked;
