package org.likeness.evaluation.dataset;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.likeness.error.LikenessException;
import org.likeness.evaluation.protocol.Protocol;

/** The protocols by name. Thread-safe. */
public final class Protocols {
  private static final Map<String, Function<DataSource, Protocol>> ALL =
      new TreeMap<>(
          Map.of(
              "orl", Orl::protocol,
              "yale-b", YaleB::protocol,
              "lfw-view1", Lfw::view1,
              "lfw-view2", Lfw::view2,
              "feret", Feret::protocol,
              "ar", Ar::protocol,
              "xm2vts", Xm2vts::protocol,
              "folder", OwnFolder::protocol,
              "pairs", OwnPairs::protocol));

  private Protocols() {}

  /**
   * A protocol over some data.
   *
   * @throws LikenessException if there is no such protocol, or the data lacks a list or an image
   */
  public static Protocol named(String name, DataSource source) {
    Function<DataSource, Protocol> reader = ALL.get(name);
    if (reader == null) {
      throw new LikenessException(
          "There is no protocol "
              + name
              + ". Choose from "
              + String.join(", ", ALL.keySet())
              + ".");
    }
    if (source.training() != null && !name.equals("feret") && !name.equals("pairs")) {
      throw new LikenessException(name + " says itself who trains. Leave out --train.");
    }
    return reader.apply(source);
  }
}
