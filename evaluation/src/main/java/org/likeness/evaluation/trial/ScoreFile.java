package org.likeness.evaluation.trial;

import java.io.BufferedWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.likeness.error.LikenessException;
import org.likeness.store.AtomicFile;
import org.likeness.table.Table;
import org.likeness.table.TableWriter;

/**
 * Scores as CSV, in the columns of the bob toolbox. A row is genuine if its two subject ids are
 * equal, and a score of NaN marks a missed face. Thread-safe.
 */
public final class ScoreFile {
  /** Starts the key of a probe whose row gives none. */
  public static final String UNKEYED = "line ";

  private static final String REFERENCE = "bio_ref_subject_id";
  private static final String PROBE = "probe_subject_id";
  private static final String KEY = "probe_key";
  private static final String SCORE = "score";

  private ScoreFile() {}

  /** Writes one row a comparison, whole or not at all. */
  public static void write(ScoredTrials scored, Path file) {
    Trials trials = scored.trials();
    AtomicFile.write(
        file,
        channel -> {
          Writer out = new BufferedWriter(Channels.newWriter(channel, StandardCharsets.UTF_8));
          TableWriter table = new TableWriter(out, List.of(REFERENCE, PROBE, KEY, SCORE));
          for (int i = 0; i < trials.size(); i++) {
            Subject probe = trials.probeOf(i);
            table.row(
                List.of(
                    trials.referenceOf(i).person(),
                    probe.person(),
                    probe.key(),
                    scored.values()[i]));
          }
          out.flush();
        });
  }

  /**
   * Reads anyone's scores. They are a search if every probe key meets every reference subject.
   *
   * @throws LikenessException if a column is missing, or a cell makes no sense
   */
  public static ScoredTrials read(Path file) {
    Map<Subject, Integer> references = new LinkedHashMap<>();
    Map<Subject, Integer> probes = new LinkedHashMap<>();
    IntStream.Builder reference = IntStream.builder();
    IntStream.Builder probe = IntStream.builder();
    DoubleStream.Builder values = DoubleStream.builder();
    Table.forEach(
        file,
        List.of(REFERENCE, PROBE, SCORE),
        row -> {
          String key = row.optional(KEY).orElseGet(() -> UNKEYED + row.line());
          reference.add(number(references, row.text(REFERENCE), row.text(REFERENCE)));
          probe.add(number(probes, row.text(PROBE), key));
          values.add(row.text(SCORE).equalsIgnoreCase("nan") ? Double.NaN : row.number(SCORE));
        });
    int[] rs = reference.build().toArray();
    int[] ps = probe.build().toArray();
    Trials trials =
        new Trials(
            "",
            List.copyOf(references.keySet()),
            List.copyOf(probes.keySet()),
            rs,
            ps,
            isComplete(rs, ps, references.size(), probes.size()));
    return new ScoredTrials(trials, values.build().toArray());
  }

  private static int number(Map<Subject, Integer> known, String person, String key) {
    return known.computeIfAbsent(new Subject(person, key, List.of()), _ -> known.size());
  }

  private static boolean isComplete(int[] reference, int[] probe, int references, int probes) {
    if (references < 2 || (long) references * probes > reference.length) {
      return false;
    }
    BitSet met = new BitSet();
    for (int i = 0; i < reference.length; i++) {
      met.set(probe[i] * references + reference[i]);
    }
    return met.cardinality() == references * probes;
  }
}
