package org.likeness.gallery.postgres;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.likeness.gallery.error.GalleryException;
import org.likeness.gallery.error.GalleryException.Reason;

/** A PostgreSQL server's address, and its failures in words. No text of it holds the password. */
final class Database {
  private static final Pattern URL =
      Pattern.compile(
          "(?i)(?:jdbc:)?postgres(?:ql)?://(?:(?<user>[^:/?]*)(?::(?<password>[^?]*))?@)?"
              + "(?<hosts>(?:(?:[\\w.-]+|\\[[\\w:.]+])(?::\\d{1,5})?,?)*+)"
              + "(?:/(?<database>[^?/@]*))?(?:\\?(?<options>.*))?");

  private final Properties settings = new Properties();
  private final String address;
  private final String schema;

  /** Reads a URL. What it leaves out comes from PGUSER and PGPASSWORD in the environment. */
  Database(String url, Map<String, String> environment) {
    Matcher parts = URL.matcher(url);
    if (!parts.matches()) {
      throw malformed();
    }
    settings.setProperty("ApplicationName", "likeness");
    settings.setProperty("connectTimeout", "5");
    settings.setProperty("socketTimeout", "120");
    settings.setProperty("tcpKeepAlive", "true");
    settings.setProperty("reWriteBatchedInserts", "true");
    // The server's details quote rows, and so names.
    settings.setProperty("logServerErrorDetail", "false");
    set("user", environment.get("PGUSER"));
    set("password", environment.get("PGPASSWORD"));
    set("user", decoded(parts.group("user")));
    set("password", decoded(parts.group("password")));
    for (String option : Objects.toString(parts.group("options"), "").split("&", -1)) {
      String[] pair = option.split("=", 2);
      set(pair[0], pair.length > 1 ? decoded(pair[1]) : null);
    }
    String hosts = parts.group("hosts").isEmpty() ? "localhost" : parts.group("hosts");
    address = "postgresql://" + hosts + "/" + Objects.toString(parts.group("database"), "");
    schema = settings.getProperty("schema", "likeness");
    if (!schema.matches("[a-z_][a-z0-9_]{0,62}")) {
      throw new GalleryException(
          Reason.UNUSABLE, "A gallery's schema is named with a to z, digits and underscores.");
    }
  }

  private void set(String key, @Nullable String value) {
    if (value != null && !value.isEmpty()) {
      settings.setProperty(key, value);
    }
  }

  private static @Nullable String decoded(@Nullable String text) {
    try {
      return text == null
          ? null
          : URLDecoder.decode(text.replace("+", "%2B"), StandardCharsets.UTF_8);
    } catch (IllegalArgumentException _) {
      throw malformed();
    }
  }

  private static GalleryException malformed() {
    return new GalleryException(
        Reason.UNUSABLE,
        "A gallery's URL has the form postgresql://USER@HOST:PORT/DATABASE. Put the password in"
            + " PGPASSWORD, or after USER and a colon, with % as %25 and ? as %3F.");
  }

  String schema() {
    return schema;
  }

  Connection connect() throws SQLException {
    return DriverManager.getConnection("jdbc:" + address, settings);
  }

  GalleryException explain(SQLException error) {
    String state = Objects.toString(error.getSQLState(), "");
    String detail = String.valueOf(error.getMessage()).lines().findFirst().orElse("");
    // 08004 is the driver's own code for a password that is asked for and missing.
    if (state.startsWith("28") || (state.equals("08004") && detail.contains("password"))) {
      return failure(
          Reason.UNUSABLE,
          "refused the user or the password. Give the password in PGPASSWORD or in the URL",
          detail,
          error);
    }
    if (state.matches("(08|40|53|57)...|55P03|25P03|25006")) {
      return failure(Reason.UNAVAILABLE, "is not available just now. Try again", detail, error);
    }
    return failure(Reason.UNUSABLE, "cannot be used", detail, error);
  }

  private GalleryException failure(Reason reason, String what, String detail, SQLException cause) {
    return new GalleryException(reason, this + " " + what + ". (" + detail + ")", cause);
  }

  @Override
  public String toString() {
    return schema.equals("likeness") ? address : address + "?schema=" + schema;
  }
}
