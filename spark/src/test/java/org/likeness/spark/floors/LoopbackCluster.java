package org.likeness.spark.floors;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.SparkContext;
import org.apache.spark.scheduler.ExternalClusterManager;
import org.apache.spark.scheduler.SchedulerBackend;
import org.apache.spark.scheduler.TaskScheduler;
import org.apache.spark.scheduler.TaskSchedulerImpl;
import org.apache.spark.scheduler.cluster.CoarseGrainedSchedulerBackend;

/**
 * Two of Spark's own executor processes on 127.0.0.1, which fetch the job's jar from the driver.
 * Spark's standalone cluster would do, but its master and workers always serve web pages.
 */
public final class LoopbackCluster implements ExternalClusterManager {
  static final String MASTER = "spark-loopback";

  @Override
  public boolean canCreate(String master) {
    return master.equals(MASTER);
  }

  @Override
  public TaskScheduler createTaskScheduler(SparkContext context, String master) {
    return new TaskSchedulerImpl(context);
  }

  @Override
  public SchedulerBackend createSchedulerBackend(
      SparkContext context, String master, TaskScheduler scheduler) {
    return new CoarseGrainedSchedulerBackend(
        (TaskSchedulerImpl) scheduler, context.env().rpcEnv()) {
      @Override
      public void start() {
        super.start();
        for (String id : List.of("1", "2")) {
          startExecutor(id, context.conf().get("spark.driver.port"), applicationId());
        }
      }
    };
  }

  @Override
  public void initialize(TaskScheduler scheduler, SchedulerBackend backend) {
    ((TaskSchedulerImpl) scheduler).initialize(backend);
  }

  private static void startExecutor(String id, String port, String application) {
    try {
      SparkProcess.of(
              "org.apache.spark.executor.CoarseGrainedExecutorBackend",
              "--driver-url",
              "spark://CoarseGrainedScheduler@127.0.0.1:" + port,
              "--executor-id",
              id,
              "--bind-address",
              "127.0.0.1",
              "--hostname",
              "127.0.0.1",
              "--cores",
              "1",
              "--app-id",
              application)
          .directory(
              Files.createDirectories(Path.of("executor-" + application + "-" + id)).toFile())
          .inheritIO()
          .start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
