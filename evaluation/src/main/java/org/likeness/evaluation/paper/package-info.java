/** The papers' tables: which recipes each compares, and what the paper reports. */
@NullMarked
package org.likeness.evaluation.paper;

import org.jspecify.annotations.NullMarked;
