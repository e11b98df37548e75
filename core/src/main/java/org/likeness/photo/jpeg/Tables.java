package org.likeness.photo.jpeg;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The Huffman and quantisation tables in force at a place in the file. Not thread-safe. */
final class Tables {
  private static final int AC = 16;

  private final Map<Integer, HuffmanTable> huffman = new HashMap<>();
  private final Map<Integer, int[]> quantisation = new HashMap<>();

  void readHuffman(Segments in) throws IOException {
    while (in.remaining() > 0) {
      huffman.put(in.octet(), new HuffmanTable(in));
    }
  }

  void readQuantisation(Segments in) throws IOException {
    while (in.remaining() > 0) {
      int header = in.octet();
      int[] steps = new int[64];
      for (int k = 0; k < steps.length; k++) {
        steps[k] = header > 15 ? in.word() : in.octet();
      }
      quantisation.put(header & 15, steps);
    }
  }

  /** Reads which components a scan holds, and gives each its tables. */
  List<Scan.Member> readMembers(Segments in, List<Channel> channels) throws IOException {
    int count = in.octet();
    List<Scan.Member> members = new ArrayList<>();
    // Members stand in the frame's order, which also settles names that an encoder gave twice.
    for (int next = 0; members.size() < Math.max(1, count); next++) {
      int id = in.octet();
      while (next < channels.size() && channels.get(next).component.id() != id) {
        next++;
      }
      int choice = in.octet();
      HuffmanTable dc = huffman.getOrDefault(choice >> 4, HuffmanTable.NONE);
      HuffmanTable ac = huffman.getOrDefault(AC + (choice & 15), HuffmanTable.NONE);
      if (next == channels.size()) {
        throw new IOException("a scan names an unknown component");
      }
      Channel channel = channels.get(next);
      channel.begin(quantisation.get(channel.component.table()));
      members.add(new Scan.Member(channel, dc, ac));
    }
    return members;
  }
}
