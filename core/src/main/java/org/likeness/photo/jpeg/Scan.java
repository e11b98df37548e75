package org.likeness.photo.jpeg;

import java.io.IOException;
import java.util.List;

/** One pass over some components' blocks, in the order in which they are coded. */
abstract sealed class Scan permits SequentialScan, ProgressiveScan, IndexScan {
  /** A component of this scan, with its Huffman tables. */
  record Member(Channel channel, HuffmanTable dc, HuffmanTable ac) {}

  final CodedData data;
  private final Member[] members;

  Scan(CodedData data, List<Member> members) {
    this.data = data;
    this.members = members.toArray(new Member[0]);
  }

  /** Reads the block in this column, {@code offset} rows below the row {@code top}. */
  abstract void block(Member member, int column, int top, int offset) throws IOException;

  /** Ends the given rows of a component's blocks. */
  void finishRows(Channel channel, int top, int rows) {}

  /** Forgets what a restart interval may not take over from the last. */
  void reset() {
    for (Member member : members) {
      member.channel.predictor = 0;
    }
  }

  /** Reads the scan. The interval counts units between restart markers; 0 is none. */
  final void read(Frame frame, int interval) throws IOException {
    boolean alone = members.length == 1;
    int columns = alone ? Math.ceilDiv(members[0].channel.width, 8) : frame.unitsAcross();
    int rows = alone ? Math.ceilDiv(members[0].channel.height, 8) : frame.unitsDown();
    reset();
    for (int row = 0, unit = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++, unit++) {
        if (interval > 0 && unit > 0 && unit % interval == 0) {
          data.restart(unit / interval - 1);
          reset();
        }
        if (alone) {
          block(members[0], column, row, 0);
        } else {
          unit(column, row);
        }
        data.checkOverrun();
      }
      for (Member member : members) {
        int down = alone ? 1 : member.channel.component.down();
        finishRows(member.channel, row * down, down);
      }
    }
  }

  private void unit(int column, int row) throws IOException {
    for (Member member : members) {
      int across = member.channel.component.across();
      int down = member.channel.component.down();
      for (int y = 0; y < down; y++) {
        for (int x = 0; x < across; x++) {
          block(member, column * across + x, row * down, y);
        }
      }
    }
  }
}
