package org.likeness.server;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** One server with the default settings for a whole class, and an empty gallery for each test. */
abstract class ServedCase {
  static Served api;

  @BeforeAll
  static void start(@TempDir Path folder) {
    api = new Served(folder);
  }

  @BeforeEach
  void empty() {
    api.gallery.clear();
  }

  @AfterAll
  static void stop() {
    api.close();
  }
}
