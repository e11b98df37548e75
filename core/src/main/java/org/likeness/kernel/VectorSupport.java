package org.likeness.kernel;

/**
 * Whether this JVM has the Vector API. Without it, the first use logs how to enable it. {@code
 * -Dlikeness.vector=false} chooses the scalar kernels, and silence.
 */
public final class VectorSupport {
  /** True when the JVM was started with the incubating vector module. */
  public static final boolean ENABLED = detect();

  private VectorSupport() {}

  private static boolean detect() {
    if ("false".equals(System.getProperty("likeness.vector"))) {
      return false;
    }
    boolean present = ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();
    if (!present) {
      System.getLogger("org.likeness")
          .log(
              System.Logger.Level.INFO,
              "Likeness is running without the Vector API, and so about four times slower. Start"
                  + " Java with --add-modules jdk.incubator.vector to enable it.");
    }
    return present;
  }
}
