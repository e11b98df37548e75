package org.likeness.gallery;

import java.util.Optional;
import java.util.UUID;

/**
 * What came of enrolling a photo. Immutable.
 *
 * @param added false if the person already had this photo, whose id is then given
 * @param facesFound how many faces the photo has, or 0 if it was not searched
 * @param lookalike someone enrolled under another name whom the new face matches
 */
public record Enrolment(
    UUID id, String person, boolean added, int facesFound, Optional<Candidate> lookalike) {}
