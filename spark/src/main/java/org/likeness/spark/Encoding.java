package org.likeness.spark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import javax.imageio.ImageIO;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.util.SerializableConfiguration;
import org.likeness.face.FaceChoice;
import org.likeness.face.FaceSearch;
import org.likeness.image.GrayImage;
import org.likeness.photo.Photo;
import org.likeness.work.Parallel;

/**
 * Turns a table of photos into a table of faces. A photo that is bad, or has no usable face, gets
 * one row with its error. Immutable and thread-safe.
 *
 * @param search its choice says which face of a photo is the main one
 * @param everyFace whether the other faces get rows too
 * @param crops whether main faces keep the crop that a gallery needs
 */
public record Encoding(ClusterModel model, FaceSearch search, boolean everyFace, boolean crops) {
  /** Photos, and bytes of their files, that a task holds at once. */
  private static final int GROUP = 64;

  private static final int GROUP_BYTES = 32 << 20;

  /**
   * The faces in a table that {@link PhotoTables} made.
   *
   * @throws LikenessException if the model takes only cropped faces, and the search is for others
   */
  public Dataset<Row> of(Dataset<Row> photos) {
    if (!search.cropped()) {
      // A model without a detector says so now, and not in every task.
      model.get().finder().all(Photo.of(new GrayImage(1, 1, new byte[1])), search);
    }
    JavaSparkContext context =
        JavaSparkContext.fromSparkContext(photos.sparkSession().sparkContext());
    Task task =
        new Task(
            model,
            search.cropped(),
            search.choice(),
            search.minFace(),
            everyFace,
            crops,
            (int) Math.ceil(context.getConf().getDouble("spark.task.cpus", 1)),
            context.broadcast(new SerializableConfiguration(context.hadoopConfiguration())));
    return photos
        .select("photo", "person", "content")
        .mapPartitions(task, Encoders.row(FaceTable.SCHEMA));
  }

  private record Task(
      ClusterModel model,
      boolean cropped,
      FaceChoice choice,
      int minFace,
      boolean everyFace,
      boolean crops,
      int threads,
      Broadcast<SerializableConfiguration> hadoop)
      implements MapPartitionsFunction<Row, Row> {
    // Only a task's own thread has the class loader that sees the image readers in the job's jar.
    // Scanning replaces each reader for a moment, so it must not run again beside other tasks.
    static {
      ImageIO.scanForPlugins();
    }

    @Override
    public Iterator<Row> call(Iterator<Row> photos) {
      FaceRows rows =
          new FaceRows(model.get(), new FaceSearch(cropped, choice, minFace), everyFace, crops);
      return new Iterator<>() {
        private Iterator<Row> ready = Collections.emptyIterator();

        @Override
        public boolean hasNext() {
          return ready.hasNext() || photos.hasNext();
        }

        @Override
        public Row next() {
          if (!ready.hasNext()) {
            List<PhotoSource> group = read(photos);
            ready = Parallel.withThreads(threads, () -> rows.of(group)).iterator();
          }
          return ready.next();
        }
      };
    }

    private List<PhotoSource> read(Iterator<Row> photos) {
      List<PhotoSource> group = new ArrayList<>();
      long bytes = 0;
      while (photos.hasNext() && group.size() < GROUP && bytes < GROUP_BYTES) {
        group.add(PhotoSource.read(photos.next(), () -> hadoop.value().value()));
        bytes += group.getLast().bytes();
      }
      return group;
    }
  }
}
