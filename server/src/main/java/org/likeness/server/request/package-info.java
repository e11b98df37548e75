/** What a client sent: parameters, photos and JSON. */
@NullMarked
package org.likeness.server.request;

import org.jspecify.annotations.NullMarked;
