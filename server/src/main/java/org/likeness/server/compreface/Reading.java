package org.likeness.server.compreface;

import java.util.Optional;
import org.likeness.server.faces.FoundFace;
import org.likeness.template.Template;
import tools.jackson.databind.node.ObjectNode;

/**
 * One face on its way into an answer. For one thread.
 *
 * @param template empty if none was needed, or the face is too poor to judge
 * @param json its description so far, which the route adds to
 */
record Reading(FoundFace face, Optional<Template> template, ObjectNode json) {}
