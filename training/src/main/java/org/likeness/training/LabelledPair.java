package org.likeness.training;

import org.likeness.face.FaceImage;

/** Two faces, and whether they are one person. Immutable. */
public record LabelledPair(FaceImage a, FaceImage b, boolean same) {}
