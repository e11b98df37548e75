package org.likeness.photo.jpeg;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Passes over a sequential scan, and indexes its first components. */
final class IndexScan extends Scan {
  private final PlaneIndexer[] indexers;

  IndexScan(CodedData data, List<Member> members, int planes) {
    super(data, members);
    indexers = new PlaneIndexer[planes];
    Arrays.setAll(indexers, i -> new PlaneIndexer(data, members.get(i)));
  }

  @Override
  void block(Member member, int column, int top, int offset) throws IOException {
    Channel channel = member.channel();
    if (channel.place < indexers.length) {
      channel.predictor += data.value(member.dc());
      indexers[channel.place].block(column, top + offset);
    } else {
      data.skip(HuffmanTable.bits(member.dc().entry(data.window())));
      data.skipAc(member.ac(), 0);
    }
  }

  /** The indexes, once the scan has been read. */
  List<IndexedPlane> result() {
    return Stream.of(indexers).map(PlaneIndexer::result).toList();
  }
}
