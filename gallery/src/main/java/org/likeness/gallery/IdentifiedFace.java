package org.likeness.gallery;

import java.util.List;
import java.util.Optional;
import org.likeness.face.Box;

/**
 * A face in a photo, and who it is. Immutable.
 *
 * @param person empty for a stranger
 * @param candidates different people, the best first; none for a face too poor to judge
 */
public record IdentifiedFace(Box box, Optional<String> person, List<Candidate> candidates) {}
