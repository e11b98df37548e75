package org.likeness.photo.jpeg;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Passes over a sequential scan, and indexes its first components. */
final class IndexScan extends Scan {
  private final BlockIndex[] indexes;

  IndexScan(CodedData data, List<Member> members, int planes) {
    super(data, members);
    indexes = new BlockIndex[planes];
    Arrays.setAll(indexes, i -> new BlockIndex(data, members.get(i)));
  }

  @Override
  void block(Member member, int column, int top, int offset) throws IOException {
    Channel channel = member.channel();
    if (channel.place < indexes.length) {
      channel.predictor += data.value(member.dc());
      int block = (top + offset) * channel.blocksAcross + column;
      indexes[channel.place].starts()[block] = data.position();
      indexes[channel.place].means()[block] = (short) channel.predictor;
    } else {
      data.skip(HuffmanTable.bits(member.dc().entry(data.window())));
    }
    data.skipAc(member.ac());
  }

  /** The indexes, once the scan has been read. */
  List<IndexedPlane> result() {
    return Stream.of(indexes).map(IndexedPlane::new).toList();
  }
}
