/** The routes of CompreFace 1.2. */
@NullMarked
package org.likeness.server.compreface;

import org.jspecify.annotations.NullMarked;
