package org.likeness.photo.jpeg;

import java.io.IOException;
import java.util.List;

/** A scan that holds one band of each block's coefficients, or one more bit of them. */
final class ProgressiveScan extends Scan {
  private final int first;
  private final int last;
  private final boolean refines;
  private final int shift;

  /** How many blocks, from the current one on, have no further new coefficient in this band. */
  private int endedBlocks;

  ProgressiveScan(CodedData data, List<Member> members, Segments header) throws IOException {
    super(data, members);
    first = header.octet();
    last = header.octet();
    int approximation = header.octet();
    refines = approximation > 15;
    shift = approximation & 15;
    if (first > last || last > 63 || (first == 0 ? last != 0 : members.size() != 1)) {
      throw new IOException("impossible band");
    }
  }

  @Override
  void reset() {
    super.reset();
    endedBlocks = 0;
  }

  @Override
  void block(Member member, int column, int top, int offset) throws IOException {
    Channel channel = member.channel();
    int at = 64 * ((top + offset) * channel.blocksAcross + column);
    if (first == 0) {
      channel.predictor = refines ? data.bits(1) : channel.predictor + data.value(member.dc());
      if (channel.wanted) {
        channel.coefficients[at] |= (short) (channel.predictor << shift);
      }
    } else if (refines) {
      refineBand(member.ac(), channel.coefficients, at);
    } else {
      readBand(member.ac(), channel.coefficients, at);
    }
  }

  private void readBand(HuffmanTable table, short[] block, int at) throws IOException {
    for (int k = first; endedBlocks == 0 && k <= last; k++) {
      long window = data.window();
      int entry = next(table, window);
      k += HuffmanTable.run(entry);
      if (HuffmanTable.size(entry) > 0 && k <= last) {
        block[at + k] = (short) (HuffmanTable.value(entry, window) << shift);
      }
    }
    endedBlocks = Math.max(0, endedBlocks - 1);
  }

  private void refineBand(HuffmanTable table, short[] block, int at) throws IOException {
    int k = at + first;
    while (endedBlocks == 0 && k <= at + last) {
      long window = data.window();
      int entry = next(table, window);
      if (endedBlocks == 0) {
        k = refine(block, k, at + last, HuffmanTable.run(entry));
        if (k <= at + last) {
          block[k++] = (short) (HuffmanTable.value(entry, window) << shift);
        }
      }
    }
    if (endedBlocks > 0) {
      refine(block, k, at + last, 64);
      endedBlocks--;
    }
  }

  private int next(HuffmanTable table, long window) throws IOException {
    int entry = table.entry(window);
    data.skip(HuffmanTable.bits(entry));
    if (HuffmanTable.step(entry) == 64) {
      int run = HuffmanTable.run(entry);
      endedBlocks = (1 << run) + data.bits(run);
    }
    return entry;
  }

  /** Gives each known coefficient its next bit, up to the zero that follows {@code run} zeros. */
  private int refine(short[] block, int from, int to, int run) {
    int k = from;
    for (int zeros = run; k <= to; k++) {
      if (block[k] != 0) {
        block[k] += (short) (Integer.signum(block[k]) * (data.bits(1) << shift));
      } else if (zeros-- == 0) {
        break;
      }
    }
    return k;
  }
}
