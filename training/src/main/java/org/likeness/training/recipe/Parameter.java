package org.likeness.training.recipe;

import static org.likeness.training.recipe.Rule.FLAG;
import static org.likeness.training.recipe.Rule.odd;
import static org.likeness.training.recipe.Rule.oneOf;
import static org.likeness.training.recipe.Rule.pair;
import static org.likeness.training.recipe.Rule.real;
import static org.likeness.training.recipe.Rule.whole;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import org.likeness.error.LikenessException;

/**
 * Everything that a recipe can set, with the value that it has unless the recipe says otherwise.
 */
@SuppressWarnings("ImmutableEnumChecker") // A rule's predicate has no state.
public enum Parameter {
  DESCRIPTORS(
      "descriptors", "cdlfd", Block.RULE.list(), "What describes the face; cdlfd covers DFD too"),
  SEED("seed", "1", whole(0, Integer.MAX_VALUE), "Seeds every random choice"),
  MIN_PHOTOS("min-photos", "1", whole(1, 100), "People with fewer photos are left out of the fit"),
  MAX_PHOTOS(
      "max-photos",
      "1000000",
      whole(2, 1_000_000),
      "The most photos of one person that the fit takes"),
  SIZE("size", "128x128", pair("WIDTHxHEIGHT", 8, 512), "The crop, in pixels"),
  EYE_DISTANCE(
      "eye-distance", "0.5", real(0.05, 1), "Between the eyes, as a share of the crop's width"),
  EYE_ROW("eye-row", "0.28", real(0, 1), "The eyes' row, as a share of the crop's height"),
  MIRROR("mirror", "false", FLAG, "Add the mirrored face's features to the face's"),
  FRONTAL(
      "frontal",
      "false",
      FLAG,
      "With mirror: turn the head to the front, and count its nearer side more"),
  TAN_TRIGGS("tan-triggs", "false", FLAG, "Normalise the light first"),
  GAMMA("tan-triggs.gamma", "0.2", real(0.01, 2), "γ, the power of the grey levels"),
  INNER_SIGMA("tan-triggs.inner", "1", real(0, 16), "σ₀, of the narrow Gaussian"),
  OUTER_SIGMA("tan-triggs.outer", "2", real(0.3, 32), "σ₁, of the wide Gaussian"),
  ALPHA("tan-triggs.alpha", "0.1", real(0.02, 2), "α, the power in contrast equalisation"),
  TAU("tan-triggs.tau", "10", real(0.1, 1000), "τ, the limit of the result"),

  CELLS(
      "cells",
      "8x8",
      pair("ROWSxCOLUMNS", 1, 64),
      "X×Y cells, each with its own F, G and codebook"),
  RADIUS("radius", "2", whole(1, 4), "R: a patch is 2R + 1 pixels a side"),
  NEIGHBOURS("neighbours", "9", oneOf("9", "16"), "D₂, the columns of a difference matrix"),
  DIFFERENCE(
      "difference",
      "own-center",
      oneOf("own-center", "center-patch"),
      "What a patch is compared with: CDLFD's way or DFD's"),
  SIGNED_ROOT("signed-root", "true", FLAG, "Take each difference's signed square root"),
  PADDING("padding", "image", oneOf("image", "cell"), "Where the zeros begin"),
  FILTERS("filters", "12", whole(1, 81), "D₁′, the filters kept in F"),
  SAMPLINGS("samplings", "5", whole(1, 16), "D₂′, the soft samplings kept in G"),
  ALTERNATIONS("alternations", "2", whole(1, 50), "T, the rounds of solving for F and then G"),
  RIDGE(
      "ridge",
      "1e-6",
      real(1e-7, 100),
      "Share of the within-class variance added when solving for F and G"),
  FILTER_SAMPLES(
      "filter-samples",
      "12000",
      whole(0, Integer.MAX_VALUE),
      "Difference matrices that a cell's F and G learn from; 0 for all"),
  UNIT_VECTORS("unit-vectors", "false", FLAG, "Scale each pixel's vector to unit length"),
  ENCODING("encoding", "vlad", oneOf("vlad", "bow"), "VLAD, or a bag of words"),
  WORDS("words", "32", whole(1, 4096), "K, the codewords of a cell"),
  NEAREST("nearest", "4", whole(1, 32), "Kc, the codewords that a vector is summed into"),
  RANK_WEIGHTS(
      "rank-weights",
      "1,0.5,0.25,0.125,0.0625,0.03125",
      real(0, 1).list(),
      "Weights of the nearest codeword, the second, and so on"),
  INTRA_NORM("intra-norm", "false", FLAG, "Scale each codeword's sum to unit length"),
  POWER("power", "0.5", real(0.01, 1), "α, the power law on a cell's signature"),
  KMEANS_SAMPLES(
      "kmeans.samples",
      "4096",
      whole(1, 1_000_000),
      "Vectors that a codebook learns from; at least 20 a word are drawn"),
  KMEANS_ITERATIONS("kmeans.iterations", "12", whole(1, 1000), "Rounds of k-means"),

  REGIONS(
      "regions",
      "5x2",
      pair("ROWSxCOLUMNS", 1, 64),
      "Regions, each with its own subspace and score"),
  PATCHES(
      "patches",
      "3x5",
      pair("ROWSxCOLUMNS", 1, 64),
      "Patches in a region, each with one histogram"),
  ROOT_HISTOGRAMS("root-histograms", "false", FLAG, "Take the square root of each bin"),
  LBP_RADII("lbp.radii", "2,4,6,8", whole(1, 32).list(), "R of each LBP"),
  LBP_POINTS("lbp.points", "8", whole(2, 16), "P, the neighbours of a pixel"),
  LPQ_WINDOWS("lpq.windows", "5,9,13,17", odd(3, 41).list(), "M of each LPQ"),
  LPQ_FREQUENCY("lpq.frequency", "1", real(0.1, 8), "Cycles in a window: a is this over M"),
  LPQ_CORRELATION(
      "lpq.correlation", "0.9", real(0, 0.999), "ρ of adjacent pixels; 0 for no decorrelation"),
  BSIF_SIZES("bsif.sizes", "7,9,11,13,15", odd(3, 41).list(), "l of each BSIF"),
  BSIF_BITS("bsif.bits", "8", whole(2, 12), "n, the filters of each BSIF"),
  BSIF_PATCHES("bsif.patches", "20000", whole(100, 1_000_000), "Patches that ICA learns from"),
  BSIF_FILTERS(
      "bsif.filters",
      "",
      Rule.ANY,
      "A folder or file of published .mat filters; empty to learn them"),

  PLACE_CELL("place.cell", "16", whole(4, 96), "The side of a CDLFD cell at a place"),
  PLACE_PATCH("place.patch", "8", whole(2, 96), "The side of a histogram's patch at a place"),
  WORSE_COPIES(
      "worse-copies",
      "0",
      real(0, 1),
      "Share of the faces that are also learned from as another camera might take them"),

  SUBSPACE(
      "subspace",
      "wpca",
      oneOf("wpca", "eda", "lda", "none"),
      "The projection of each region or signature"),
  DIMENSIONS("dimensions", "1000", whole(1, 10_000), "Its outputs, at most"),
  WHITENING(
      "whitening", "1", real(0, 1), "The power of its deviation that a wpca axis is divided by"),
  REMAINDER(
      "remainder",
      "0",
      real(0, 100),
      "Weight of what the wpca axes leave of a face, beside the last axis's; 0 drops it"),
  FACES_PER_AXIS(
      "faces-per-axis",
      "5",
      whole(1, 100),
      "train keeps one wpca axis for this many faces; evaluate does not"),
  PCA_DIMENSIONS(
      "pca.dimensions", "400", whole(1, 10_000), "Principal axes kept before EDA or LDA"),
  EDA_SCALE(
      "eda.scale",
      "20",
      real(0.01, 30),
      "The Frobenius norm of a scatter matrix before its exponential"),
  LDA_SHRINKAGE(
      "lda.shrinkage",
      "0.2",
      real(1e-6, 1000),
      "Share of the mean within-class variance added to each axis"),
  LDA_CAP("lda.cap", "8", whole(1, 10_000), "The most photos that a person counts for"),
  LDA_DAMPING("lda.damping", "0.5", real(0, 100), "c: an LDA axis is scaled by √(λ/(λ + c))"),
  WCCN("wccn", "false", FLAG, "Follow EDA or LDA by within-class covariance normalisation"),
  WCCN_SHRINKAGE(
      "wccn.shrinkage",
      "0.01",
      real(1e-6, 1000),
      "Share of W's mean diagonal added to its diagonal"),

  FUSION(
      "fusion",
      "mean",
      oneOf("mean", "svm", "joint"),
      "How the regions are combined: their cosines, or by one more projection"),
  JOINT_DIMENSIONS(
      "joint.dimensions", "160", whole(2, 2000), "Outputs of that projection, at most"),
  JOINT_SHRINKAGE(
      "joint.shrinkage",
      "1",
      real(1e-6, 1000),
      "Its share of the mean within-class variance added to each axis"),
  NUISANCE(
      "nuisance",
      "0",
      real(0, 0.9),
      "Weight of the cosine in what varies within a person, which counts against a match"),
  NUISANCE_DIMENSIONS("nuisance.dimensions", "128", whole(1, 1000), "Directions of that cosine"),
  COHORT(
      "cohort",
      "0",
      whole(0, 100_000),
      "Training people that each face is scored against, to normalise its scores"),
  COHORT_BEST(
      "cohort.best",
      "300",
      whole(2, 100_000),
      "How many of a face's best scores with them count; a quarter at most"),
  TEACHER_BLENDS(
      "teacher.blends",
      "30000",
      whole(0, 100_000_000),
      "Blended faces that a teacher labels; at most 20 for each real one"),
  TEACHER_AXES(
      "teacher.axes",
      "800",
      whole(1, 4000),
      "Principal axes of each region that imitate a teacher"),
  TEACHER_ROUNDS(
      "teacher.rounds",
      "16",
      whole(0, 1000),
      "Steps that fit each place's BSIF filters to a teacher"),
  TEACHER_RIDGE("teacher.ridge", "12000", real(1, 1e9), "The ridge of that regression, in faces"),
  SVM_COST("svm.cost", "0.05", real(1e-6, 1e6), "C of the linear SVM"),
  SVM_TRUST(
      "svm.trust",
      "0",
      whole(0, 100_000),
      "With fewer people than this for the SVM, its weights move toward equal ones; train takes 0 as 50"),
  SVM_SHARE(
      "svm.share",
      "0.2",
      real(0.01, 0.9),
      "Share of the people that the SVM learns from, and the subspaces at first do not");

  private final String key;
  private final String standard;
  private final Rule rule;
  private final String description;

  Parameter(String key, String standard, Rule rule, String description) {
    this.key = key;
    this.standard = standard;
    this.rule = rule;
    this.description = description;
  }

  /** The parameter of this name, in any letter case. */
  public static Parameter named(String name) {
    String wanted =
        name.strip().toLowerCase(Locale.ROOT).replace('_', '-').replace("neighbors", "neighbours");
    return Arrays.stream(values())
        .filter(parameter -> parameter.key.equals(wanted))
        .findFirst()
        .orElseThrow(
            () ->
                new LikenessException(
                    "There is no parameter \""
                        + name.strip()
                        + "\". The parameters are "
                        + Arrays.stream(values())
                            .map(Parameter::key)
                            .collect(Collectors.joining(", "))
                        + "."));
  }

  /** The name that {@code --set} and recipe files use. */
  public String key() {
    return key;
  }

  /** What it means, with the paper's symbol. */
  public String description() {
    return description;
  }

  /** What values it takes. */
  public String expects() {
    return rule.expects();
  }

  String standard() {
    return standard;
  }

  /** The value in its plain form. */
  String check(String value) {
    String plain = value.strip().replaceAll("^\"(.*)\"$", "$1");
    if (this != BSIF_FILTERS) {
      plain = plain.toLowerCase(Locale.ROOT).replace('×', 'x').replaceAll("\\s*([,+;x])\\s*", "$1");
    }
    if (rule.equals(FLAG)) {
      plain = plain.replaceAll("^(yes|on|1)$", "true").replaceAll("^(no|off|0)$", "false");
    }
    if (!rule.accepts().test(plain)) {
      throw new LikenessException(
          key + " cannot be \"" + value.strip() + "\": it takes " + rule.expects() + ".");
    }
    return plain;
  }
}
