package org.likeness.batch;

import org.likeness.face.Box;
import org.likeness.template.Template;

/**
 * A face's template, and where in its photo the face was. Immutable.
 *
 * @param found how many faces the photo has
 */
public record EncodedFace(Template template, Box box, int found) {}
