package org.likeness.evaluation.plot;

/**
 * A picture for the report. Immutable.
 *
 * @param name for its file, without the extension
 * @param svg a whole SVG document
 */
public record Figure(String name, String caption, String svg) {}
