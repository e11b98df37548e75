package org.likeness.benchmarks.descriptor;

import static org.bytedeco.opencv.global.opencv_core.BORDER_CONSTANT;
import static org.bytedeco.opencv.global.opencv_core.CMP_GT;
import static org.bytedeco.opencv.global.opencv_core.CV_32F;
import static org.bytedeco.opencv.global.opencv_core.CV_8U;
import static org.bytedeco.opencv.global.opencv_core.addWeighted;
import static org.bytedeco.opencv.global.opencv_core.compare;
import static org.bytedeco.opencv.global.opencv_core.setNumThreads;
import static org.bytedeco.opencv.global.opencv_imgproc.filter2D;

import java.util.List;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.MatVector;
import org.bytedeco.opencv.opencv_core.Point;
import org.bytedeco.opencv.opencv_face.LBPHFaceRecognizer;
import org.likeness.descriptor.Bsif;
import org.likeness.descriptor.CodeImage;
import org.likeness.descriptor.Lbp;
import org.likeness.descriptor.Lpq;
import org.likeness.encoding.RegionHistograms;
import org.likeness.image.GrayImage;
import org.likeness.image.Grid;
import org.likeness.image.Plane;
import org.likeness.training.descriptor.IndependentFilters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** LBP histograms, and BSIF and LPQ codes, from eight-bit pixels: ours and OpenCV's. */
@State(Scope.Thread)
public class BinaryCodesBenchmark {
  private static final List<Integer> BSIF_SIZES = List.of(7, 9, 11, 13, 15);
  private static final List<Integer> LPQ_WINDOWS = List.of(5, 9, 13, 17);

  /** BSIF's eight filters of each size, in their direct form. */
  static final double MULTIPLY_ADDS =
      8.0 * OrlFaces.SIDE * OrlFaces.SIDE * BSIF_SIZES.stream().mapToInt(n -> n * n).sum();

  private final List<GrayImage> faces = OrlFaces.probes();
  private final List<Mat> mats = faces.stream().map(BinaryCodesBenchmark::mat).toList();
  private final RegionHistograms lbp =
      new RegionHistograms(new Lbp(8, 2), new Grid(1, 1), new Grid(8, 8), false);
  private final List<Bsif> bsif =
      BSIF_SIZES.stream()
          .map(
              size ->
                  IndependentFilters.learn(
                      faces.stream().map(Plane::of).toList(), size, 8, 2000, 1))
          .toList();
  private final List<Lpq> lpq = LPQ_WINDOWS.stream().map(Lpq::of).toList();
  private final List<List<Mat>> bsifKernels =
      bsif.stream().map(one -> mats(one.filters())).toList();
  private final List<List<Mat>> lpqKernels = lpq.stream().map(one -> mats(one.filters())).toList();
  private final LBPHFaceRecognizer lbph = LBPHFaceRecognizer.create(2, 8, 8, 8, Double.MAX_VALUE);
  private final List<MatVector> singles = mats.stream().map(MatVector::new).toList();
  private final Mat label = new Mat(new int[] {0});
  private final Mat zero = new Mat(new double[] {0});
  private final Point middle = new Point(-1, -1);
  private final Mat floats = new Mat();
  private final Mat response = new Mat();
  private final Mat bit = new Mat();
  private final Mat codes = new Mat(OrlFaces.SIDE, OrlFaces.SIDE, CV_8U);
  private int next;

  /** Holds the peer to one thread. */
  @Setup
  public void oneThread() {
    setNumThreads(1);
  }

  /** Our LBP histograms, radius 2 on an 8×8 grid. */
  @Benchmark
  public float[] lbp() {
    return lbp.of(Plane.of(faces.get(advance())));
  }

  /** OpenCV's, which it computes in {@code train}. */
  @Benchmark
  public void lbpPeer() {
    lbph.train(singles.get(advance()), label);
  }

  /** Our BSIF codes, at the paper's five sizes. */
  @Benchmark
  public List<CodeImage> bsif() {
    Plane face = Plane.of(faces.get(advance()));
    return bsif.stream().map(one -> one.describe(face)).toList();
  }

  /** The same filters through OpenCV. */
  @Benchmark
  public Mat bsifPeer() {
    return peerCodes(bsifKernels);
  }

  /** Our LPQ codes, at the paper's four windows. */
  @Benchmark
  public List<CodeImage> lpq() {
    Plane face = Plane.of(faces.get(advance()));
    return lpq.stream().map(one -> one.describe(face)).toList();
  }

  /** The same filters through OpenCV. */
  @Benchmark
  public Mat lpqPeer() {
    return peerCodes(lpqKernels);
  }

  private static List<Mat> mats(List<Plane> filters) {
    return filters.stream().map(BinaryCodesBenchmark::mat).toList();
  }

  private Mat peerCodes(List<List<Mat>> scales) {
    mats.get(advance()).convertTo(floats, CV_32F);
    for (List<Mat> kernels : scales) {
      for (int k = 0; k < kernels.size(); k++) {
        filter2D(floats, response, CV_32F, kernels.get(k), middle, 0, BORDER_CONSTANT);
        compare(response, zero, bit, CMP_GT);
        addWeighted(codes, k == 0 ? 0 : 1, bit, (1 << k) / 255.0, 0, codes);
      }
    }
    return codes;
  }

  private int advance() {
    next = (next + 1) % faces.size();
    return next;
  }

  private static Mat mat(GrayImage image) {
    Mat mat = new Mat(image.height(), image.width(), CV_8U);
    mat.data().put(image.pixels());
    return mat;
  }

  private static Mat mat(Plane filter) {
    Mat mat = new Mat(filter.height(), filter.width(), CV_32F);
    new FloatPointer(mat.data()).put(filter.values());
    return mat;
  }
}
