package org.likeness.batch;

import java.nio.file.Path;

/** Two photo files to compare. Immutable. */
public record PhotoPair(Path a, Path b) {}
