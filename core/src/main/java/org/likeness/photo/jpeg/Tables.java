package org.likeness.photo.jpeg;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.plugins.jpeg.JPEGHuffmanTable;

/** The Huffman and quantisation tables in force at a place in the file. Not thread-safe. */
final class Tables {
  private static final int AC = 16;

  private final Map<Integer, HuffmanTable> huffman = new HashMap<>();
  private final Map<Integer, int[]> quantisation = new HashMap<>();

  void readHuffman(Segments in) throws IOException {
    while (in.remaining() > 0) {
      int name = in.octet();
      short[] counts = octets(in, 16);
      int codes = 0;
      for (short count : counts) {
        codes += count;
      }
      huffman.put(name, new HuffmanTable(counts, octets(in, codes)));
    }
  }

  private static short[] octets(Segments in, int count) throws IOException {
    short[] values = new short[count];
    for (int i = 0; i < count; i++) {
      values[i] = (short) in.octet();
    }
    return values;
  }

  /** A webcam's Motion JPEG frames leave out their tables, and mean the standard's examples. */
  private HuffmanTable huffman(int name) throws IOException {
    HuffmanTable table = huffman.get(name);
    if (table != null) {
      return table;
    }
    JPEGHuffmanTable usual =
        switch (name) {
          case 0 -> JPEGHuffmanTable.StdDCLuminance;
          case AC -> JPEGHuffmanTable.StdACLuminance;
          default ->
              name < AC ? JPEGHuffmanTable.StdDCChrominance : JPEGHuffmanTable.StdACChrominance;
        };
    return new HuffmanTable(Arrays.copyOf(usual.getLengths(), 16), usual.getValues());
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
      HuffmanTable dc = huffman(choice >> 4);
      HuffmanTable ac = huffman(AC + (choice & 15));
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
