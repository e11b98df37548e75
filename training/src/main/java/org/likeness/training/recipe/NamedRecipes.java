package org.likeness.training.recipe;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** The recipes that have a name, each as its changes to the parameters' standard values. */
final class NamedRecipes {
  private static final String DFD = " neighbours=16 difference=center-patch signed-root=false";
  private static final String BAG = " encoding=bow words=1000 nearest=1";
  private static final String REGIONS =
      " size=90x130 eye-distance=0.51 eye-row=0.41 subspace=eda dimensions=100 wccn=true fusion=svm";
  private static final String AS_WRITTEN = REGIONS + " tan-triggs=true min-photos=3";

  /** Settled on LFW View 1. */
  private static final String MULTISCALE =
      REGIONS + " root-histograms=true mirror=true min-photos=2 max-photos=10 pca.dimensions=200";

  static final Map<String, String> ALL = new LinkedHashMap<>();

  static {
    ALL.put(
        "default",
        "descriptors=cdlfd@brow,lpq-7@side,bsif-7@head,bsif-7@eye,bsif-7@temple,bsif-7@nose,bsif-7@cheek,bsif-7@mouth"
            + " mirror=true frontal=true filters=8 samplings=4 ridge=0.001 words=16 nearest=2 unit-vectors=true root-histograms=true worse-copies=0.4"
            + " subspace=lda pca.dimensions=500 dimensions=72 lda.shrinkage=0.1 fusion=joint joint.dimensions=240 nuisance=0.1 cohort=2000 cohort.best=200");
    ALL.put("cdlfd", "descriptors=cdlfd");
    ALL.put("cdlfd-bow", "descriptors=cdlfd" + BAG);
    ALL.put("dfd", "descriptors=cdlfd" + DFD + BAG);
    ALL.put("dfd-vlad", "descriptors=cdlfd" + DFD);
    ALL.put("lbp", "descriptors=lbp-2 regions=1x1 patches=8x8 root-histograms=true subspace=none");
    ALL.put("multiscale", "descriptors=lbp,lpq,bsif" + MULTISCALE);
    ALL.put("multiscale-paper", "descriptors=lbp,lpq,bsif" + AS_WRITTEN);
    ALL.put("mlbp", "descriptors=lbp" + MULTISCALE);
    ALL.put("mlpq", "descriptors=lpq" + MULTISCALE);
    ALL.put("mbsif", "descriptors=bsif" + MULTISCALE);
  }

  private NamedRecipes() {}

  static String summary(String name) {
    return switch (name) {
      case "default" -> "Both papers' descriptors around landmarks, joined into one short template";
      case "cdlfd" -> "Learned pixel differences of nine neighbours, VLAD, whitened PCA";
      case "cdlfd-bow" -> "cdlfd with a bag of words in place of VLAD";
      case "dfd" -> "Learned patch differences of sixteen neighbours, bag of words, whitened PCA";
      case "dfd-vlad" -> "dfd with VLAD in place of the bag of words";
      case "lbp" -> "Plain LBP histograms: a baseline that learns nothing";
      case "multiscale" ->
          "LBP, LPQ and BSIF at 13 scales, EDA and WCCN by region, fused by an SVM";
      case "multiscale-paper" -> "multiscale with the paper's own settings";
      default -> "multiscale with " + name.substring(1).toUpperCase(Locale.ROOT) + " alone";
    };
  }
}
