package org.likeness.gallery;

/**
 * An enrolled person that a face may be. Immutable.
 *
 * @param score against all of the person's photos; it grows with likeness
 * @param fmr the chance that a stranger scores as high against anyone in the gallery
 */
public record Candidate(String person, double score, double fmr) {}
