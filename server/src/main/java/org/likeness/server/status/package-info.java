/** Routes about the server itself: health, metrics and the OpenAPI document. */
@NullMarked
package org.likeness.server.status;

import org.jspecify.annotations.NullMarked;
