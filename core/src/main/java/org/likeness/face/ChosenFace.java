package org.likeness.face;

/**
 * The face that was picked from a photo. Immutable.
 *
 * @param box where it is; the whole image for a crop that is used as it is
 * @param found how many faces the photo has
 */
public record ChosenFace(FaceImage image, Box box, int found) {}
