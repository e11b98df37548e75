package org.likeness.spark.floors;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.spark.launcher.JavaModuleOptions;

/** Starts a JVM as Spark's scripts do: with Spark's jars, and none of Likeness's. */
final class SparkProcess {
  private SparkProcess() {}

  static ProcessBuilder of(String... mainAndArguments) {
    String classPath =
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> !entry.endsWith("likeness-spark.jar"))
            .collect(Collectors.joining(File.pathSeparator));
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
    command.addAll(List.of("-Xmx1g", "-Dlikeness.tasks=info", "-cp", classPath));
    command.addAll(List.of(mainAndArguments));
    ProcessBuilder process = new ProcessBuilder(command);
    process.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    return process;
  }
}
