package org.likeness.photo.jpeg;

import java.io.IOException;
import java.util.List;

/** A scan that holds its blocks whole, so that each becomes pixels at once. */
final class SequentialScan extends Scan {
  SequentialScan(CodedData data, List<Member> members) {
    super(data, members);
  }

  @Override
  void block(Member member, int column, int top, int offset) throws IOException {
    Channel channel = member.channel();
    channel.predictor += data.value(member.dc());
    if (channel.wanted) {
      InverseDct block = channel.transform();
      block.add(0, channel.predictor);
      data.readAc(member.ac(), block);
      channel.finishBlock(column, offset);
    } else {
      data.skipAc(member.ac());
    }
  }

  @Override
  void finishRows(Channel channel, int top, int rows) {
    channel.finishStrip(top, rows);
  }
}
