/** Starts the server, guards it, and hands each request to its route. */
@NullMarked
package org.likeness.server;

import org.jspecify.annotations.NullMarked;
