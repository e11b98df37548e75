package org.likeness.evaluation.result;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.likeness.evaluation.metric.OperatingPoint;
import org.likeness.evaluation.plot.Figure;
import org.likeness.evaluation.trial.ScoredTrials;

/**
 * One candidate's scores in one fold. Immutable.
 *
 * @param threshold the point chosen on the development set, if there is one
 * @param missed the scored photos whose face was missed
 * @param fitSeconds the time to fit, less any work shared with an earlier candidate
 * @param testSeconds the time to encode and score
 */
public record FoldResult(
    List<ScoredTrials> tests,
    @Nullable ScoredTrials development,
    @Nullable OperatingPoint threshold,
    Set<String> missed,
    double fitSeconds,
    double testSeconds,
    List<Figure> figures) {}
