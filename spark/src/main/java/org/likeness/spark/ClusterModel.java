package org.likeness.spark;

import java.io.IOException;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;
import org.likeness.FaceModel;
import org.likeness.error.LikenessException;
import org.likeness.store.Fingerprint;
import org.slf4j.LoggerFactory;

/**
 * A model that tasks can use. Its file is sent to each executor once, and read there once.
 * Immutable and thread-safe.
 */
public final class ClusterModel implements Serializable {
  private static final Map<Long, FaceModel> LOADED = new ConcurrentHashMap<>();

  private final long key;
  private final String name;
  private final @Nullable Broadcast<byte[]> file;

  private ClusterModel(long key, String name, @Nullable Broadcast<byte[]> file) {
    this.key = key;
    this.name = name;
    this.file = file;
  }

  /** The model in the jar. */
  public static ClusterModel embedded() {
    return new ClusterModel(0, "the embedded model", null);
  }

  /**
   * A model file that the driver can read.
   *
   * @throws LikenessException if it is missing, damaged or no model
   */
  public static ClusterModel read(SparkSession spark, Path file) {
    FaceModel model = FaceModel.read(file);
    try {
      byte[] bytes = Files.readAllBytes(file);
      long key = Fingerprint.of(ByteBuffer.wrap(bytes));
      LOADED.putIfAbsent(key, model);
      return new ClusterModel(
          key,
          file.toString(),
          JavaSparkContext.fromSparkContext(spark.sparkContext()).broadcast(bytes));
    } catch (IOException e) {
      throw LikenessException.cannot("read the model", file, e);
    }
  }

  /** This process's one copy of the model. */
  public FaceModel get() {
    return LOADED.computeIfAbsent(
        key,
        _ -> {
          FaceModel model =
              file == null ? FaceModel.embedded() : FaceModel.read(file.value(), name);
          LoggerFactory.getLogger(ClusterModel.class).info("Loaded {}", name);
          return model;
        });
  }
}
