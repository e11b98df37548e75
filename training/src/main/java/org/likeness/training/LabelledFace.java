package org.likeness.training;

import org.likeness.face.FaceImage;

/** A face, and whose it is. Immutable. */
public record LabelledFace(String person, FaceImage image) {}
