package org.likeness.evaluation.trial;

import org.likeness.photo.PersonPhoto;

/** Two photos to compare. Immutable. */
public record PhotoPair(PersonPhoto a, PersonPhoto b) {}
