package org.likeness.server.request;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.eclipse.jetty.util.UrlEncoded;
import org.jspecify.annotations.Nullable;
import org.likeness.server.reply.Problem;
import org.likeness.server.reply.Refusal;

/** The named values of a request: its query, and the text fields of its form. Immutable. */
public final class Parameters {
  /** The official JavaScript client joins these with a second "?" unless there is a limit. */
  private static final Pattern MISJOINED =
      Pattern.compile("\\?(?=(det_prob_threshold|prediction_count|face_plugins|status)=)");

  private final Map<String, String> values;

  /** A query that cannot be decoded is refused: without its subject, a deletion takes everyone. */
  Parameters(@Nullable String query, Map<String, String> fields) {
    values = new HashMap<>(fields);
    if (query == null) {
      return;
    }
    if (query.contains("\uFFFD")) {
      throw undecodable();
    }
    String repaired = MISJOINED.matcher(query).replaceAll("&");
    try {
      UrlEncoded.decodeUtf8To(repaired, 0, repaired.length(), this::add, false, false, false);
    } catch (IllegalArgumentException _) {
      throw undecodable();
    }
  }

  private void add(String name, String value) {
    String earlier = values.put(name, value);
    if (earlier != null && !earlier.equals(value)) {
      throw Problem.INVALID_VALUE.because("A parameter is given twice, with different values.");
    }
  }

  private static Refusal undecodable() {
    return Problem.INVALID_VALUE.because("The query must be UTF-8, percent-encoded.");
  }

  /** The names of all that were given. */
  public Set<String> names() {
    return Set.copyOf(values.keySet());
  }

  /** A value as it was sent, which may be empty. */
  public Optional<String> text(String name) {
    return Optional.ofNullable(values.get(name));
  }

  /** A value that must be there. */
  public String required(String name) {
    return text(name)
        .orElseThrow(() -> Problem.MISSING_PARAMETER.because("Missing parameter: " + name));
  }

  /** A whole number of at least {@code least}. */
  public int whole(String name, int least, int fallback) {
    return parsed(
            name,
            "a whole number, " + least + " or more",
            text -> Optional.of(Integer.parseInt(text)).filter(value -> value >= least))
        .orElse(fallback);
  }

  /** A number from 0 to 1. */
  public double share(String name, double fallback) {
    return parsed(
            name,
            "a number from 0 to 1",
            text -> Optional.of(Double.parseDouble(text)).filter(value -> value >= 0 && value <= 1))
        .orElse(fallback);
  }

  /** True or false, in each spelling that CompreFace takes. */
  public boolean flag(String name, boolean fallback) {
    return parsed(
            name,
            "true or false",
            text ->
                switch (text.toLowerCase(Locale.ROOT)) {
                  case "true", "1", "yes", "on" -> Optional.of(true);
                  case "false", "0", "no", "off" -> Optional.of(false);
                  default -> Optional.<Boolean>empty();
                })
        .orElse(fallback);
  }

  /** An empty value counts as none: clients send one for an option that was left unset. */
  private <T> Optional<T> parsed(String name, String form, Function<String, Optional<T>> parser) {
    Optional<String> text = text(name).map(String::strip).filter(value -> !value.isEmpty());
    Supplier<Refusal> invalid =
        () -> Problem.INVALID_VALUE.because(name + " must be " + form + ".");
    try {
      return text.map(value -> parser.apply(value).orElseThrow(invalid));
    } catch (NumberFormatException _) {
      throw invalid.get();
    }
  }
}
