package org.likeness.evaluation.plot;

import java.util.Base64;
import java.util.Locale;
import java.util.stream.Stream;

/** Makes text safe inside SVG and HTML. Thread-safe. */
public final class Xml {
  private Xml() {}

  /** Fills a pattern as {@link String#format} does. Every argument but a number is escaped. */
  @SuppressWarnings("AnnotateFormatMethod") // That would need Error Prone's annotations to run.
  public static String format(String pattern, Object... arguments) {
    return String.format(
        Locale.ROOT,
        pattern,
        Stream.of(arguments).map(a -> a instanceof Number ? a : escape(a.toString())).toArray());
  }

  /** The address of a picture that is held in the page itself. */
  public static String dataUri(String mediaType, byte[] bytes) {
    return "data:" + mediaType + ";base64," + Base64.getEncoder().encodeToString(bytes);
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("'", "&#39;")
        .replaceAll("\\p{Cntrl}", " ");
  }

  /** A whole SVG document around some elements. */
  public static String svg(int width, int height, CharSequence elements) {
    return format(
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %1$d %2$d'"
                + " font-family='system-ui, sans-serif' font-size='12' fill='#333'>"
                + "<rect width='100%%' height='100%%' fill='#fff'/>",
            width, height)
        + elements
        + "</svg>\n";
  }
}
