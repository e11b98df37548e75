package org.likeness.training.detect;

/** The values of one window or face, and its score so far. Not thread-safe. */
final class Example {
  final byte[] values;
  int score;

  Example(byte[] values, int score) {
    this.values = values;
    this.score = score;
  }
}
