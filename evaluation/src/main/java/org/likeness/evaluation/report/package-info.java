/** The report: one self-contained page, with its plots and scores as files beside it. */
@NullMarked
package org.likeness.evaluation.report;

import org.jspecify.annotations.NullMarked;
