package org.likeness.gallery;

import java.util.UUID;

/** A face in a gallery. Its id outlasts renaming, migration and export. Immutable. */
public record EnrolledFace(UUID id, String person) {}
