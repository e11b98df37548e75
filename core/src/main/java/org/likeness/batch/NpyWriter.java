package org.likeness.batch;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.likeness.store.AtomicFile;

/** Writes vectors as the float32 rows of a NumPy file, one at a time. Not thread-safe. */
public final class NpyWriter {
  /**
   * The magic, the version and the padded description: a multiple of 64, with room for any size.
   */
  private static final int HEADER = 128;

  private final OutputStream out;
  private final ByteBuffer row;
  private int rows;

  private NpyWriter(OutputStream out, int dimensions) {
    this.out = out;
    row = ByteBuffer.allocate(Float.BYTES * dimensions).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Writes the rows that {@code content} adds, whole or, if it throws, not at all. */
  public static void write(Path file, int dimensions, Consumer<NpyWriter> content) {
    AtomicFile.write(
        file,
        channel -> {
          OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
          out.write(new byte[HEADER]);
          NpyWriter writer = new NpyWriter(out, dimensions);
          try {
            content.accept(writer);
          } catch (UncheckedIOException e) {
            throw e.getCause();
          }
          out.flush();
          channel.position(0);
          out.write(header(writer.rows, dimensions));
          out.flush();
        });
  }

  /** Adds a row, and returns its index. */
  public int add(float[] vector) {
    if (vector.length * Float.BYTES != row.capacity()) {
      throw new IllegalArgumentException("a row cannot have " + vector.length + " values");
    }
    row.asFloatBuffer().put(vector);
    try {
      out.write(row.array());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return rows++;
  }

  /** How many rows have been added. */
  public int rows() {
    return rows;
  }

  private static byte[] header(int rows, int dimensions) {
    String text =
        "\223NUMPY\1\0"
            + (char) (HEADER - 10)
            + "\0{'descr': '<f4', 'fortran_order': False, 'shape': (%s, %s), }"
                .formatted(rows, dimensions);
    return (text + " ".repeat(HEADER - 1 - text.length()) + "\n")
        .getBytes(StandardCharsets.ISO_8859_1);
  }
}
