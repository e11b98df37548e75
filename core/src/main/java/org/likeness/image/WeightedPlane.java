package org.likeness.image;

/** An image, and how much its features count in a sum. As thread-safe as the {@link Plane}. */
public record WeightedPlane(Plane image, float weight) {}
