/** Who may use the server: its key, its certificate, and the sites that it trusts. */
@NullMarked
package org.likeness.server.access;

import org.jspecify.annotations.NullMarked;
