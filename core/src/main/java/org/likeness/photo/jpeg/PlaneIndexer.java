package org.likeness.photo.jpeg;

import java.io.IOException;
import org.likeness.image.GrayImage;

/**
 * Notes where each block of a component starts. From a block's four lowest frequencies it also
 * takes 2×2 pixels of the plane at a quarter of its size. Not thread-safe.
 */
final class PlaneIndexer {
  /** The mean of √2 cos((2x + 1)π/16) over half a block, in 256ths. */
  private static final int HALF_WAVE = 232;

  /** Its square. */
  private static final int QUARTER_WAVE = 210;

  private final CodedData data;
  private final Channel channel;
  private final HuffmanTable table;
  private final int[] starts;
  private final short[] means;
  private final byte[] quarter;
  private final int[] lowest = new int[CodedData.LOWEST + 1];

  PlaneIndexer(CodedData data, Scan.Member member) {
    this.data = data;
    channel = member.channel();
    table = member.ac();
    starts = new int[channel.blocks];
    means = new short[channel.blocks];
    quarter = new byte[4 * channel.blocks];
  }

  /** Reads a block whose DC coefficient has just been read. */
  void block(int column, int row) throws IOException {
    int first = row * channel.blocksAcross;
    starts[first + column] = data.position();
    means[first + column] = (short) channel.predictor;
    data.skipAc(table, data.readLowest(table, lowest));

    int[] steps = channel.steps;
    int mean = (channel.predictor * steps[0] + 8 * 128 + 4) << 8;
    int across = lowest[1] * steps[1] * HALF_WAVE;
    int down = lowest[2] * steps[2] * HALF_WAVE;
    int diagonal = lowest[4] * steps[4] * QUARTER_WAVE;
    int upper = 4 * first + 2 * column;
    int lower = upper + 2 * channel.blocksAcross;
    quarter[upper] = level(mean + down + across + diagonal);
    quarter[upper + 1] = level(mean + down - across - diagonal);
    quarter[lower] = level(mean - down + across - diagonal);
    quarter[lower + 1] = level(mean - down - across + diagonal);
  }

  private static byte level(int fixed) {
    return (byte) Math.min(255, Math.max(0, fixed >> 11));
  }

  IndexedPlane result() {
    int across = channel.blocksAcross;
    GrayImage padded = new GrayImage(2 * across, quarter.length / (2 * across), quarter);
    GrayImage inside = padded.window(0, 0, channel.width / 4, channel.height / 4, 1);
    return new IndexedPlane(inside, data, table, channel.steps, across, starts, means);
  }
}
