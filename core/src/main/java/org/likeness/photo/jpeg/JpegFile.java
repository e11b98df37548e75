package org.likeness.photo.jpeg;

import java.io.ByteArrayOutputStream;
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

  /** The name of a chunk of the profile, its number and their count. */
  private static final int PROFILE_HEADER = 14;

  private final byte[] file;
  private final Frame frame;
  private final byte[] profile;

  private JpegFile(byte[] file, Frame frame, byte[] profile) {
    this.file = file;
    this.frame = frame;
    this.profile = profile;
  }

  /** Reads the header. Null for another kind of JPEG file: CMYK, RGB, 12-bit, lossless. */
  public static @Nullable JpegFile open(byte[] file) throws IOException {
    Segments in = new Segments(file);
    Frame frame = null;
    ByteArrayOutputStream profile = new ByteArrayOutputStream();
    boolean rgb = false;
    for (int marker; (marker = in.next()) != Segments.SCAN; ) {
      if (marker < 0) {
        throw new EOFException();
      } else if (marker == Segments.END) {
        return null;
      } else if (marker >= BASELINE && marker <= PROGRESSIVE && in.octet() == 8) {
        frame = Frame.read(in, marker == PROGRESSIVE);
      } else if (marker == PROFILE
          && in.startsWith("ICC_PROFILE")
          && in.remaining() > PROFILE_HEADER) {
        profile.write(file, in.position() + PROFILE_HEADER, in.remaining() - PROFILE_HEADER);
      }
      rgb |=
          marker == ADOBE
              && in.startsWith("Adobe")
              && in.remaining() >= 12
              && file[in.position() + 11] == 0;
    }
    return frame != null && startsWithLuma(frame, rgb)
        ? new JpegFile(file, frame, profile.toByteArray())
        : null;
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

  /** The embedded ICC profile, or no bytes. Do not write to it. */
  public byte[] profile() {
    return profile;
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

  /**
   * Indexes what {@link #decode} would give, in under half the time. The list is empty unless one
   * scan holds the image, and each plane's sides are multiples of four.
   */
  public List<IndexedPlane> index(boolean chroma) throws IOException {
    List<Channel> channels = channels(0);
    int planes = chroma ? channels.size() : 1;
    for (Frame.Component each : frame.components().subList(0, planes)) {
      if (width() * each.across() % (4 * frame.across()) != 0
          || height() * each.down() % (4 * frame.down()) != 0) {
        return List.of();
      }
    }
    Scans scans = new Scans(file, frame, channels);
    if (!scans.next() || !isWhole(scans.members())) {
      return List.of();
    }
    IndexScan scan = new IndexScan(scans.data(), scans.members(), planes);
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
    for (int place = 0; place < frame.components().size(); place++) {
      channels.add(new Channel(frame, place, place < wanted));
    }
    return channels;
  }
}
