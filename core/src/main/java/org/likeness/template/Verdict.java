package org.likeness.template;

import java.util.Locale;

/** What a comparison allows one to say. */
public enum Verdict {
  /** Strangers score this high no more often than was accepted. */
  SAME,
  /** Too low for a match, yet not unusual for one person. Ask for another photo. */
  UNSURE,
  /** Under one pair in twenty of one person's photos scores this low. */
  DIFFERENT;

  /** The name used in JSON and CSV output. */
  public String code() {
    return name().toLowerCase(Locale.ROOT);
  }
}
