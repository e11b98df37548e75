/** Protocols, metrics and reports. */
module org.likeness.evaluation {
  requires transitive org.likeness.training;

  exports org.likeness.evaluation.dataset;
  exports org.likeness.evaluation.figure;
  exports org.likeness.evaluation.metric;
  exports org.likeness.evaluation.paper;
  exports org.likeness.evaluation.plot;
  exports org.likeness.evaluation.protocol;
  exports org.likeness.evaluation.report;
  exports org.likeness.evaluation.result;
  exports org.likeness.evaluation.run;
  exports org.likeness.evaluation.trial;
  exports org.likeness.evaluation.wrap;
}
