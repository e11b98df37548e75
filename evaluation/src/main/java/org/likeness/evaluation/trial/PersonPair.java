package org.likeness.evaluation.trial;

import org.likeness.photo.PersonPhoto;

/** Two photos to compare, with whom each shows. Immutable. */
public record PersonPair(PersonPhoto a, PersonPhoto b) {}
