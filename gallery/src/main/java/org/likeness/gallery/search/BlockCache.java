package org.likeness.gallery.search;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.function.Supplier;

/**
 * A gallery's blocks in memory. They are read at the first search, and later only those that
 * changed. Thread-safe.
 */
public final class BlockCache {
  /** A block's number, and a stamp that changes with its rows. Immutable. */
  public record Version(long block, long stamp) {}

  private record Snapshot(Object state, Map<Version, Block> byVersion, List<Block> blocks) {}

  private volatile Snapshot latest = new Snapshot(new Object(), Map.of(), List.of());

  /**
   * The blocks as one transaction sees them.
   *
   * @param state equal only for transactions that see the same gallery
   * @param read reads the block of a number
   */
  public List<Block> blocks(
      Object state, Supplier<List<Version>> versions, LongFunction<Block> read) {
    Snapshot known = latest;
    return (known.state().equals(state) ? known : load(state, versions, read)).blocks();
  }

  // One thread at a time, so that a large gallery is not read into memory twice.
  private synchronized Snapshot load(
      Object state, Supplier<List<Version>> versions, LongFunction<Block> read) {
    if (!latest.state().equals(state)) {
      Map<Version, Block> blocks = new LinkedHashMap<>();
      for (Version version : versions.get()) {
        Block block = latest.byVersion().get(version);
        blocks.put(version, block != null ? block : read.apply(version.block()));
      }
      latest = new Snapshot(state, blocks, List.copyOf(blocks.values()));
    }
    return latest;
  }
}
