/** Face recognition for the JVM. Start at {@link org.likeness.FaceModel}. */
@NullMarked
package org.likeness;

import org.jspecify.annotations.NullMarked;
