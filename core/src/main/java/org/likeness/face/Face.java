package org.likeness.face;

/**
 * A face found in a photo. Immutable.
 *
 * @param confidence from 0 to 1: how sure the detector is that this is a face
 */
public record Face(Box box, double confidence, Landmarks landmarks) {}
