package org.likeness.evaluation.report;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.stream.Collectors;
import org.likeness.draw.Pictures;
import org.likeness.evaluation.plot.Xml;
import org.likeness.evaluation.protocol.Framing;
import org.likeness.evaluation.result.FoldResult;
import org.likeness.evaluation.result.Result;
import org.likeness.evaluation.trial.ScoredTrials;
import org.likeness.evaluation.trial.Subject;
import org.likeness.evaluation.trial.Trials;
import org.likeness.face.FaceFinder;
import org.likeness.image.Similarity;
import org.likeness.photo.Photo;
import org.likeness.photo.RgbImage;

/** The true pairs that scored lowest and the strangers who scored highest, as pictures. */
record WorstErrors(Result result, Framing framing) {
  private static final int SHOWN = 6;
  private static final int SIZE = 112;

  private record Case(Subject reference, Subject probe, double score) {}

  String html() {
    return section("One person, lowest scores", true)
        + section("Two people, highest scores", false);
  }

  private String section(String title, boolean genuine) {
    Comparator<Case> mildestFirst = Comparator.comparingDouble(c -> genuine ? -c.score : c.score);
    PriorityQueue<Case> worst = new PriorityQueue<>(mildestFirst);
    for (FoldResult fold : result.folds()) {
      ScoredTrials test = fold.tests().getFirst();
      Trials trials = test.trials();
      for (int i = 0; i < trials.size(); i++) {
        if (trials.isGenuine(i) == genuine && !Double.isNaN(test.values()[i])) {
          worst.add(new Case(trials.referenceOf(i), trials.probeOf(i), test.values()[i]));
          if (worst.size() > SHOWN) {
            worst.remove();
          }
        }
      }
    }
    return Xml.format("<h3>%s</h3><div class=pairs>", title)
        + worst.stream()
            .sorted(mildestFirst.reversed())
            .map(this::card)
            .collect(Collectors.joining())
        + "</div>\n";
  }

  private String card(Case error) {
    return Xml.format("<div class=pair><b>%.3f</b>", error.score)
        + picture(error.reference)
        + picture(error.probe)
        + "</div>";
  }

  private String picture(Subject subject) {
    Path file = subject.photos().getFirst();
    Photo photo = Photo.read(file);
    if (framing instanceof Framing.Window) {
      photo = framing.face(file, photo, new FaceFinder(null)).photo();
    }
    double step = (double) Math.max(photo.width(), photo.height()) / SIZE;
    RgbImage small =
        photo
            .rgb()
            .crop(
                new Similarity(step, 0, 0, 0),
                (int) Math.max(1, photo.width() / step),
                (int) Math.max(1, photo.height() / step));
    int more = subject.photos().size() - 1;
    return Xml.format(
        "<figure><img alt='' src='%s'><figcaption>%s<small>%s</small></figcaption></figure>",
        Xml.dataUri("image/jpeg", Pictures.jpeg(small.toImage(), 0.85f)),
        subject.person(),
        file.getFileName() + (more > 0 ? " and " + more + " more" : ""));
  }
}
