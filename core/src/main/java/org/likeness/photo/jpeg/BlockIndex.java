package org.likeness.photo.jpeg;

/**
 * Where each block of a component starts, and its DC coefficient. One thread fills it, and then any
 * may read it.
 *
 * @param starts for each block, row by row, the position of its AC coefficients in {@code data}
 */
record BlockIndex(CodedData data, Scan.Member member, int[] starts, short[] means) {
  BlockIndex(CodedData data, Scan.Member member) {
    this(data, member, new int[member.channel().blocks], new short[member.channel().blocks]);
  }

  Channel channel() {
    return member.channel();
  }
}
