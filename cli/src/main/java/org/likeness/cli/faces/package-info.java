/** The commands that apply a model to photos: verify, detect, encode and explain. */
@NullMarked
package org.likeness.cli.faces;

import org.jspecify.annotations.NullMarked;
