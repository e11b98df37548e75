package org.likeness.gallery.cluster;

import java.nio.file.Path;
import org.likeness.face.Box;

/**
 * A face in a photo library. Immutable.
 *
 * @param group numbered from 1, the largest first; a face that is left alone has one to itself
 * @param thumbnail a small JPEG for the contact sheet, or no bytes if none was asked for
 */
public record GroupedFace(Path photo, Box box, int group, byte[] thumbnail) {}
