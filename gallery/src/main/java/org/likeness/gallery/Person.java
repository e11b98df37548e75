package org.likeness.gallery;

/**
 * Someone in a gallery. Immutable.
 *
 * @param name as it was first enrolled, or last renamed
 * @param photos how many faces they have; 0 for someone who is only named so far
 */
public record Person(String name, long photos) {}
