/** Other processes: Java, the command line and the server. */
@NullMarked
package org.likeness.benchmarks.launch;

import org.jspecify.annotations.NullMarked;
