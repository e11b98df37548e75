package org.likeness.photo.jpeg;

import java.io.EOFException;
import java.io.IOException;
import java.util.List;

/** Moves from scan to scan of a file, and keeps the tables between them. Not thread-safe. */
final class Scans {
  private static final int HUFFMAN_TABLES = 0xc4;
  private static final int QUANTISATION_TABLES = 0xdb;
  private static final int RESTART_INTERVAL = 0xdd;

  /** Encoders write about ten. Thousands of tiny scans would each cost a pass over the image. */
  private static final int MOST = 100;

  private final Frame frame;
  private final List<Channel> channels;
  private final Segments in;
  private final CodedData data;
  private final Tables tables = new Tables();
  private List<Scan.Member> members = List.of();
  private int interval;
  private int count;

  Scans(byte[] file, Frame frame, List<Channel> channels) {
    this.frame = frame;
    this.channels = channels;
    in = new Segments(file);
    data = new CodedData(file);
  }

  /** Moves to the next scan, unless the image ends first. */
  boolean next() throws IOException {
    for (int marker; (marker = in.next()) != Segments.END; ) {
      if (marker < 0 || count > MOST) {
        throw new EOFException();
      } else if (marker == HUFFMAN_TABLES) {
        tables.readHuffman(in);
      } else if (marker == QUANTISATION_TABLES) {
        tables.readQuantisation(in);
      } else if (marker == RESTART_INTERVAL) {
        interval = in.word();
      } else if (marker == Segments.SCAN) {
        count++;
        members = tables.readMembers(in, channels);
        return true;
      }
    }
    return false;
  }

  List<Scan.Member> members() {
    return members;
  }

  /** What is left of the scan's header after its members. */
  Segments header() {
    return in;
  }

  CodedData data() {
    return data;
  }

  void read(Scan scan) throws IOException {
    data.start(in.position() + in.remaining());
    scan.read(frame, interval);
    in.skipTo(data.end());
  }
}
