package org.likeness.spark.job;

import java.nio.file.Path;
import org.apache.spark.SparkConf;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;
import org.likeness.spark.ClusterModel;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What the jobs share: a session, a model, and one line of output. */
abstract class Job implements Runnable {
  @Spec private CommandSpec spec;

  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "A model file on the driver. Default: the embedded model.")
  private @Nullable Path model;

  /** Does the work, and says what was done. */
  abstract String run(SparkSession spark, ClusterModel shared);

  @Override
  public final void run() {
    boolean own = SparkSession.getDefaultSession().isEmpty();
    SparkSession spark = SparkSession.builder().config(settings()).getOrCreate();
    try {
      ClusterModel shared =
          model == null ? ClusterModel.embedded() : ClusterModel.read(spark, model);
      spec.commandLine().getOut().println(run(spark, shared));
    } finally {
      if (own) {
        spark.stop();
      }
    }
  }

  /**
   * Spark's web page has no password and shows the job's arguments, so it is off unless asked for.
   */
  private static SparkConf settings() {
    SparkConf settings = new SparkConf().setIfMissing("spark.ui.enabled", "false");
    if (settings.get("spark.master", "").matches("local(\\[.*])?")) {
      settings
          .setIfMissing("spark.driver.bindAddress", "127.0.0.1")
          .setIfMissing("spark.driver.host", "127.0.0.1");
    }
    return settings;
  }
}
