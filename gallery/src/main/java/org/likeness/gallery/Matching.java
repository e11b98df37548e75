package org.likeness.gallery;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.likeness.FaceModel;
import org.likeness.gallery.error.GalleryException;
import org.likeness.gallery.search.Hit;
import org.likeness.gallery.search.Odds;
import org.likeness.gallery.store.Header;
import org.likeness.gallery.store.Sql;
import org.likeness.gallery.store.Store;
import org.likeness.template.Calibration;
import org.likeness.template.Comparison;
import org.likeness.template.Template;

/** Scores probes against a gallery's people, and says what the scores mean. Thread-safe. */
final class Matching {
  private record Known(long revision, Odds odds) {}

  private final Store store;
  private final FaceModel model;
  private volatile @Nullable Known known;

  Matching(Store store, FaceModel model) {
    this.store = store;
    this.model = model;
  }

  /**
   * The {@code top} best people for each probe. A candidate's chance is within {@code fmr} only if
   * it is so after scoring everybody.
   */
  List<List<Candidate>> candidates(List<Template> probes, int top, double fmr) {
    probes.forEach(probe -> probe.requireModel(model.id()));
    return store.read(
        sql -> {
          Header header = header(sql);
          Odds odds = odds(sql, header);
          List<List<Candidate>> all = new ArrayList<>();
          Predicate<List<Hit>> doubtful =
              hits ->
                  hits.stream()
                      .limit(top)
                      .anyMatch(hit -> odds.hangsOnTheUnseen(hit.score(), hits, fmr));
          for (List<Hit> hits : search(sql, header, probes, Math.max(top, Odds.RANKS), doubtful)) {
            List<Candidate> candidates = new ArrayList<>();
            for (Hit hit : hits.subList(0, Math.min(top, hits.size()))) {
              candidates.add(
                  new Candidate(
                      PersonRow.withId(sql, hit.id()).name().text(),
                      hit.score(),
                      odds.amongAll(hit.score(), hits)));
            }
            all.add(candidates);
          }
          return all;
        });
  }

  /** Takes what the store's index proposes, and scores everybody where that leaves a doubt. */
  private List<List<Hit>> search(
      Sql sql, Header header, List<Template> probes, int count, Predicate<List<Hit>> doubtful) {
    List<List<Hit>> proposed = store.propose(sql, header, probes, count).orElse(null);
    if (proposed == null) {
      return store.nearest(sql, header, probes, count);
    }
    List<Template> open =
        IntStream.range(0, probes.size())
            .filter(i -> doubtful.test(proposed.get(i)))
            .mapToObj(probes::get)
            .toList();
    if (open.isEmpty()) {
      return proposed;
    }
    Iterator<List<Hit>> exact = store.nearest(sql, header, open, count).iterator();
    return proposed.stream().map(hits -> doubtful.test(hits) ? exact.next() : hits).toList();
  }

  /** One person against one probe. The gallery may make the model stricter, but never laxer. */
  Comparison verify(Name name, Template probe, double fmr) {
    return store.read(
        sql -> {
          Calibration calibration = odds(sql, header(sql)).forOneClaim();
          Template person =
              PersonRow.require(sql, name)
                  .template(sql)
                  .orElseThrow(() -> noFace(name.text() + " has no photo in the gallery yet."));
          return calibration.judge(person.score(probe), fmr);
        });
  }

  Template template(UUID face) {
    return store.read(
        sql -> {
          Migration.requireModel(store, Header.read(sql), model);
          return FaceRow.find(sql, face)
              .orElseThrow(() -> noFace("The gallery has no face with the id " + face + "."))
              .readTemplate(sql);
        });
  }

  private Header header(Sql sql) {
    Header header = Header.read(sql);
    Migration.requireModel(store, header, model);
    return header;
  }

  private Odds odds(Sql sql, Header header) {
    Known last = known;
    if (last == null || last.revision() != header.revision()) {
      last =
          new Known(
              header.revision(),
              Odds.of(model.calibration(), StrangerSample.stored(sql), header.indexed()));
      known = last;
    }
    return last.odds();
  }

  private static GalleryException noFace(String message) {
    return new GalleryException(GalleryException.Reason.NO_SUCH_FACE, message);
  }
}
