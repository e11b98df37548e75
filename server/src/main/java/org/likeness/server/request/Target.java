package org.likeness.server.request;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The address that a request was sent to. Immutable.
 *
 * @param path as it was sent
 * @param segments the route's variable segments, decoded
 * @param query as it was sent; null without a question mark
 */
public record Target(String path, Map<String, String> segments, @Nullable String query) {}
