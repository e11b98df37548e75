package org.likeness.training.linalg;

/** The sum of x·xᵀ over a stream of vectors, in bounded memory. Not thread-safe. */
public final class Moments {
  private final float[][] pending;
  private int waiting;
  private Symmetric sum;

  /** An empty sum over vectors of this length. */
  public Moments(int length) {
    pending = new float[2 * Blas.TILE][];
    sum = Symmetric.of(length, (r, c) -> 0);
  }

  /** Adds a vector, which the caller must not change afterwards. */
  public void add(float[] vector) {
    pending[waiting++] = vector;
    if (waiting == pending.length) {
      flush();
    }
  }

  /** The sum so far. */
  public Symmetric sum() {
    flush();
    return sum;
  }

  private void flush() {
    if (waiting > 0) {
      sum = sum.plus(1, new Matrix(pending).top(waiting).scatter());
      waiting = 0;
    }
  }
}
