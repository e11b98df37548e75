/** The commands that make models: train, calibrate and recipes. */
@NullMarked
package org.likeness.cli.models;

import org.jspecify.annotations.NullMarked;
