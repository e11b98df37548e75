package org.likeness.cli.console;

import java.io.PrintWriter;
import org.likeness.work.Progress;

/** Shows progress as a bar on a terminal, and in a log as a plain line every few seconds. */
final class ProgressLine implements Progress {
  private static final int CELLS = 20;
  private static final int LONGEST_STEP = 30;

  private final PrintWriter err;
  private final boolean terminal;
  private final Object lock;
  private String step = "";
  private long stepStart;
  private long due = now() + 300;
  private boolean shown;

  /** The lock is that of whoever else writes to the same screen. */
  ProgressLine(PrintWriter err, boolean terminal, Object lock) {
    this.err = err;
    this.terminal = terminal;
    this.lock = lock;
    due += terminal ? 0 : 2_000;
  }

  @Override
  public void report(String name, long done, long total) {
    synchronized (lock) {
      long now = now();
      if (!name.equals(step)) {
        step = name;
        stepStart = now;
        // A step that reports only its start must not run under the name of the one before.
        due = shown ? now : due;
      }
      if (now < due) {
        return;
      }
      due = now + (terminal ? 100 : 10_000);
      String counts = total > 1 ? done + "/" + total + left(now - stepStart, done, total) : "";
      if (terminal) {
        int full = Math.clamp(CELLS * done / Math.max(total, 1), 0, CELLS);
        String label = Console.printable(name.substring(0, Math.min(name.length(), LONGEST_STEP)));
        String bar = "#".repeat(full) + "-".repeat(CELLS - full);
        err.print("\r" + label + " [" + bar + "] " + counts + "\033[K");
        err.flush();
        shown = true;
      } else {
        err.println(Console.printable(name + " " + counts).strip());
      }
    }
  }

  /** Clears the bar, before something else is printed. The caller holds the lock. */
  void erase() {
    if (shown) {
      err.print("\r\033[K");
      err.flush();
      shown = false;
    }
  }

  private static String left(long elapsed, long done, long total) {
    if (done == 0 || done >= total || elapsed < 2_000) {
      return "";
    }
    long seconds = (long) (elapsed / 1000.0 * (total - done) / done) + 1;
    return ", " + (seconds < 120 ? seconds + " s" : seconds / 60 + " min") + " left";
  }

  private static long now() {
    return System.nanoTime() / 1_000_000;
  }
}
