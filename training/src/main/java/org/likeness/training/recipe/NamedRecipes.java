package org.likeness.training.recipe;

import java.util.LinkedHashMap;
import java.util.Map;

/** The recipes that have a name, each as its changes to the parameters' standard values. */
final class NamedRecipes {
  private static final String DFD = " neighbours=16 difference=center-patch signed-root=false";
  private static final String BAG = " encoding=bow words=1000 nearest=1";
  private static final String MULTISCALE =
      " size=90x130 eye-distance=0.51 eye-row=0.41 tan-triggs=true min-photos=2"
          + " subspace=eda dimensions=100 wccn=true fusion=svm";

  static final Map<String, String> ALL = new LinkedHashMap<>();

  static {
    ALL.put(
        "default",
        "descriptors=cdlfd,bsif-7,bsif-7@eyes*1.4,bsif-7*0.6 size=80x96 eye-distance=0.45 eye-row=0.354"
            + " mirror=true cells=6x5 words=16 nearest=3 unit-vectors=true regions=1x1 patches=12x10"
            + " root-histograms=true subspace=lda pca.dimensions=500 dimensions=200");
    ALL.put("cdlfd", "descriptors=cdlfd");
    ALL.put("cdlfd-bow", "descriptors=cdlfd" + BAG);
    ALL.put("dfd", "descriptors=cdlfd" + DFD + BAG);
    ALL.put("dfd-vlad", "descriptors=cdlfd" + DFD);
    ALL.put("lbp", "descriptors=lbp-2 regions=1x1 patches=8x8 root-histograms=true subspace=none");
    ALL.put("multiscale", "descriptors=lbp,lpq,bsif" + MULTISCALE);
    ALL.put("mlbp", "descriptors=lbp" + MULTISCALE);
    ALL.put("mlpq", "descriptors=lpq" + MULTISCALE);
    ALL.put("mbsif", "descriptors=bsif" + MULTISCALE);
  }

  private NamedRecipes() {}
}
