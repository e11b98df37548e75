package org.likeness.server.request;

import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.likeness.server.load.Allowance;
import org.likeness.server.load.Pace;
import org.likeness.server.reply.Problem;
import tools.jackson.databind.util.ByteBufferBackedInputStream;

/**
 * A request's bytes, in the pieces in which they were read. Memory is leased as they arrive, so a
 * client that announces much and sends little holds little. Immutable.
 */
public final class Body {
  /** 25 MB, by either reading of that unit. */
  public static final int MAX_BYTES = 25 << 20;

  /** No bytes. */
  public static final Body EMPTY = new Body(List.of(), 0);

  private static final int PIECE = 16 << 10;

  private final List<ByteBuffer> pieces;
  private final long size;

  private Body(List<ByteBuffer> pieces, long size) {
    this.pieces = pieces;
    this.size = size;
  }

  /** Refuses a length, announced or counted, that is over the limit. */
  public static void checkLength(long length) {
    if (length > MAX_BYTES) {
      throw Problem.TOO_LARGE.because("The request is over the limit of 25 MB. Shrink the photo.");
    }
  }

  /** Reads a stream to its end. */
  public static Body read(InputStream stream, Allowance.Lease memory) throws IOException {
    Pace pace = new Pace(System.nanoTime());
    List<ByteBuffer> pieces = new ArrayList<>();
    ByteBuffer piece = ByteBuffer.allocate(0);
    long size = 0;
    while (true) {
      if (!piece.hasRemaining()) {
        memory.grow(PIECE);
        piece = ByteBuffer.allocate(PIECE);
        pieces.add(piece);
      }
      int read = stream.read(piece.array(), piece.position(), piece.remaining());
      if (read < 0) {
        pieces.forEach(ByteBuffer::flip);
        return new Body(pieces, size);
      }
      piece.position(piece.position() + read);
      size += read;
      checkLength(size);
      if (!pace.keepsUp(read, System.nanoTime())) {
        throw Problem.TOO_SLOW.because("The upload was too slow: under 8 kB a second.");
      }
    }
  }

  long size() {
    return size;
  }

  ByteBuffer[] buffers() {
    return pieces.stream().map(ByteBuffer::duplicate).toArray(ByteBuffer[]::new);
  }

  InputStream stream() {
    return new SequenceInputStream(
        Collections.enumeration(
            Stream.of(buffers()).map(ByteBufferBackedInputStream::new).toList()));
  }
}
