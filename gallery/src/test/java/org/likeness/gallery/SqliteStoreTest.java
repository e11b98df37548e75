package org.likeness.gallery;

import java.nio.file.Path;
import java.util.UUID;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.io.TempDir;

class SqliteStoreTest {
  @TempDir static Path files;

  private static String newFile() {
    return files.resolve(UUID.randomUUID() + " ?#%41.db").toString();
  }

  @Nested
  class Keeping extends PeopleContract {
    @Override
    String newLocation() {
      return newFile();
    }
  }

  @Nested
  class Searching extends SearchContract {
    @Override
    String newLocation() {
      return newFile();
    }
  }

  @Nested
  class Moving extends MovingContract {
    @Override
    String newLocation() {
      return newFile();
    }
  }
}
