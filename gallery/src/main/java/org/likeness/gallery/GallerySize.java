package org.likeness.gallery;

/** A number of people and of their faces. Immutable. */
public record GallerySize(long people, long faces) {}
