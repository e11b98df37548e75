package org.likeness.photo;

import java.nio.file.Path;

/** A photo file and whom it shows. Immutable. */
public record PersonPhoto(String person, Path photo) {}
