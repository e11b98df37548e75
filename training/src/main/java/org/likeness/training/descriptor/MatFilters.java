package org.likeness.training.descriptor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.likeness.descriptor.Bsif;
import org.likeness.error.LikenessException;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.types.MatFile;

/** Reads BSIF filters as Kannala and Rahtu publish them: MATLAB 5 files. */
public final class MatFilters {
  private static final String VARIABLE = "ICAtextureFilters";

  private MatFilters() {}

  /** The filters of this size and number, from a file or from a folder with the published names. */
  public static Bsif read(Path source, int size, int bits) {
    Path file =
        Files.isDirectory(source)
            ? source.resolve(VARIABLE + "_" + size + "x" + size + "_" + bits + "bit.mat")
            : source;
    if (!Files.isRegularFile(file)) {
      throw new LikenessException(
          "bsif.filters: there is no file " + file + ". Name a folder of published filters.");
    }
    int[] shape;
    float[] filters = new float[size * size * bits];
    try (MatFile mat = Mat5.readFromFile(file.toFile())) {
      var array = mat.getMatrix(VARIABLE);
      shape = array.getDimensions();
      // MATLAB stores each filter column by column.
      for (int i = 0; array.getNumElements() == filters.length && i < filters.length; i++) {
        filters[i] = array.getFloat(i - i % (size * size) + i % size * size + i / size % size);
      }
    } catch (IOException | RuntimeException e) {
      throw new LikenessException(
          file
              + " is no MATLAB 5 file with the variable "
              + VARIABLE
              + ". Use a published filter file.",
          e);
    }
    if (!Arrays.equals(shape, new int[] {size, size, bits})) {
      throw new LikenessException(
          file
              + " holds filters of shape "
              + Arrays.toString(shape)
              + ", but the recipe asks for "
              + bits
              + " of "
              + size
              + "×"
              + size
              + ". Set bsif.sizes and bsif.bits to match.");
    }
    return new Bsif(size, filters);
  }
}
