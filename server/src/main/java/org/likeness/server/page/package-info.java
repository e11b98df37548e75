/** The web page, and the routes that it needs beyond CompreFace's. */
@NullMarked
package org.likeness.server.page;

import org.jspecify.annotations.NullMarked;
