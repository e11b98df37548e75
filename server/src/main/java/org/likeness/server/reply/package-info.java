/** What the server answers, errors included. */
@NullMarked
package org.likeness.server.reply;

import org.jspecify.annotations.NullMarked;
