/** The server's speed, and its conduct under more load than it can take. */
@NullMarked
package org.likeness.benchmarks.server;

import org.jspecify.annotations.NullMarked;
