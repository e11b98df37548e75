package org.likeness.photo.jpeg;

import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.image.GrayImage;

/**
 * An eight-bit, Huffman-coded, grey or YCbCr JPEG file, sequential or progressive. Immutable and
 * thread-safe.
 */
public final class JpegFile {
  private static final int BASELINE = 0xc0;
  private static final int PROGRESSIVE = 0xc2;
  private static final int PROFILE = 0xe2;
  private static final int ADOBE = 0xee;

  private final byte[] file;
  private final Frame frame;
  private final boolean profiled;

  private JpegFile(byte[] file, Frame frame, boolean profiled) {
    this.file = file;
    this.frame = frame;
    this.profiled = profiled;
  }

  /** Reads the header. Null for another kind of JPEG file: CMYK, RGB, 12-bit, lossless. */
  public static @Nullable JpegFile open(byte[] file) throws IOException {
    Segments in = new Segments(file);
    Frame frame = null;
    boolean profiled = false;
    boolean rgb = false;
    for (int marker; (marker = in.next()) != Segments.SCAN; ) {
      if (marker < 0) {
        throw new EOFException();
      } else if (marker == Segments.END) {
        return null;
      } else if (marker >= BASELINE && marker <= PROGRESSIVE && in.octet() == 8) {
        frame = Frame.read(in, marker == PROGRESSIVE);
      }
      profiled |= marker == PROFILE && in.startsWith("ICC_PROFILE");
      rgb |=
          marker == ADOBE
              && in.startsWith("Adobe")
              && in.remaining() >= 12
              && file[in.position() + 11] == 0;
    }
    return frame != null && startsWithLuma(frame, rgb) ? new JpegFile(file, frame, profiled) : null;
  }

  private static boolean startsWithLuma(Frame frame, boolean rgb) {
    List<Frame.Component> all = frame.components();
    return all.size() == 1
        || (all.size() == 3
            && !rgb
            && all.getFirst().id() != 'R'
            && all.getFirst().across() == frame.across()
            && all.getFirst().down() == frame.down());
  }

  /** The width in pixels. */
  public int width() {
    return frame.width();
  }

  /** The height in pixels. */
  public int height() {
    return frame.height();
  }

  /** Whether decoding holds all coefficients, two bytes a pixel, until the last scan. */
  public boolean isProgressive() {
    return frame.progressive();
  }

  /** Whether the colours are those of an embedded profile, and so perhaps not sRGB. */
  public boolean hasProfile() {
    return profiled;
  }

  /** Decodes luma and, if asked and present, Cb and Cr, each at the size it is stored in. */
  public List<GrayImage> decode(boolean chroma) throws IOException {
    List<Channel> channels = channels(chroma ? 3 : 1);
    Scans scans = new Scans(file, frame, channels);
    while (scans.next()) {
      List<Scan.Member> members = scans.members();
      if (members.size() > 1 || members.getFirst().channel().wanted) {
        scans.read(
            isProgressive()
                ? new ProgressiveScan(scans.data(), members, scans.header())
                : new SequentialScan(scans.data(), members));
      }
      // Some cameras leave out the end marker.
      if (isWhole(members)) {
        break;
      }
    }
    List<GrayImage> planes = new ArrayList<>();
    for (Channel channel : chroma ? channels : channels.subList(0, 1)) {
      planes.add(channel.image());
    }
    return planes;
  }

  /** Indexes the luma, in under half the time of decoding it. Null if it is not in one scan. */
  public @Nullable IndexedLuma index() throws IOException {
    Scans scans = new Scans(file, frame, channels(0));
    if (!scans.next() || !isWhole(scans.members())) {
      return null;
    }
    IndexScan scan = new IndexScan(scans.data(), scans.members(), frame);
    scans.read(scan);
    return scan.result();
  }

  private boolean isWhole(List<Scan.Member> members) {
    return !isProgressive() && members.size() == frame.components().size();
  }

  private List<Channel> channels(int wanted) throws IOException {
    // No block takes less than a bit: a short file must not get the memory that it asks for.
    if ((long) width() * height() / 64 > 8L * file.length) {
      throw new EOFException();
    }
    List<Channel> channels = new ArrayList<>();
    for (Frame.Component component : frame.components()) {
      channels.add(new Channel(frame, component, channels.size() < wanted));
    }
    return channels;
  }
}
