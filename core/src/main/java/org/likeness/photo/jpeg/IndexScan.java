package org.likeness.photo.jpeg;

import java.io.IOException;
import java.util.List;
import org.likeness.image.GrayImage;

/**
 * Passes over a sequential scan, and notes where each luma block starts. From a block's four lowest
 * frequencies it also takes 2×2 pixels of the image at a quarter of its size.
 */
final class IndexScan extends Scan {
  /** The mean of √2 cos((2x + 1)π/16) over half a block, in 256ths; and its square. */
  private static final int HALF_WAVE = 232;

  private static final int QUARTER_WAVE = 210;

  private final Frame frame;
  private final Member luma;
  private final int[] steps;
  private final int[] starts;
  private final short[] means;
  private final byte[] quarter;
  private final int[] lowest = new int[CodedData.LOWEST + 1];

  IndexScan(CodedData data, List<Member> members, Frame frame) {
    super(data, members);
    this.frame = frame;
    luma = members.getFirst();
    steps = luma.channel().steps;
    starts = new int[luma.channel().blocksAcross * frame.unitsDown() * frame.down()];
    means = new short[starts.length];
    quarter = new byte[4 * starts.length];
  }

  @Override
  void block(Member member, int column, int top, int offset) throws IOException {
    Channel channel = member.channel();
    channel.predictor += data.value(member.dc());
    if (!channel.equals(luma.channel())) {
      data.skipAc(member.ac(), 0);
      return;
    }
    int row = (top + offset) * channel.blocksAcross;
    starts[row + column] = data.position();
    means[row + column] = (short) channel.predictor;
    data.skipAc(member.ac(), data.readLowest(member.ac(), lowest));

    int mean = (channel.predictor * steps[0] + 8 * 128 + 4) << 8;
    int across = lowest[1] * steps[1] * HALF_WAVE;
    int down = lowest[2] * steps[2] * HALF_WAVE;
    int diagonal = lowest[4] * steps[4] * QUARTER_WAVE;
    int upper = 4 * row + 2 * column;
    int lower = upper + 2 * channel.blocksAcross;
    quarter[upper] = level(mean + down + across + diagonal);
    quarter[upper + 1] = level(mean + down - across - diagonal);
    quarter[lower] = level(mean - down + across - diagonal);
    quarter[lower + 1] = level(mean - down - across + diagonal);
  }

  private static byte level(int fixed) {
    return (byte) Math.min(255, Math.max(0, fixed >> 11));
  }

  /** The index, once the scan has been read. */
  IndexedLuma result() {
    int across = luma.channel().blocksAcross;
    GrayImage padded = new GrayImage(2 * across, quarter.length / (2 * across), quarter);
    return new IndexedLuma(
        padded.window(0, 0, frame.width() / 4, frame.height() / 4, 1),
        data,
        luma.ac(),
        steps,
        across,
        starts,
        means);
  }
}
