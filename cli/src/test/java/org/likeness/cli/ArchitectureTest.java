package org.likeness.cli;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The arrows between modules, and no cycles between packages. */
class ArchitectureTest {
  /** The packages that each module may use, beside the JDK's, its own and core's. */
  private static final Map<String, List<String>> MAY_USE =
      Map.of(
          "model", List.of(),
          "core", List.of("org.likeness.model", "com.twelvemonkeys", "de.siegmar.fastcsv"),
          "training", List.of("org.bytedeco", "de.bwaldvogel", "us.hebi.matlab"));

  /** The modules that each may use, beside core. */
  private static final Map<String, Set<String>> ARROWS =
      Map.of(
          "core", Set.of("model"),
          "model", Set.of(),
          "training", Set.of(),
          "evaluation", Set.of("training"),
          "gallery", Set.of(),
          "onnx", Set.of(),
          "server", Set.of("gallery"),
          "cli", Set.of("training", "evaluation", "gallery", "onnx", "server"));

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("/org/likeness/testing/"))
          .importPackages("org.likeness");

  @Test
  void packagesHaveNoCycles() {
    slices().matching("org.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void modulesFollowTheirArrows() {
    assertThat(CLASSES.stream().map(ArchitectureTest::module)).contains("core", "training", "cli");
    assertThat(dependencies().filter(use -> !isAllowed(use)).map(Dependency::getDescription))
        .isEmpty();
  }

  private static Stream<Dependency> dependencies() {
    return CLASSES.stream().flatMap(type -> type.getDirectDependenciesFromSelf().stream());
  }

  private static boolean isAllowed(Dependency use) {
    String from = module(use.getOriginClass());
    JavaClass target = use.getTargetClass().getBaseComponentType();
    if (target.getName().startsWith("org.likeness.")) {
      String to = module(target);
      return to.equals(from)
          || (to.equals("core") && !from.equals("model"))
          || ARROWS.get(from).contains(to);
    }
    return target.isPrimitive()
        || target.getName().matches("(javax?|jdk|org\\.jspecify)\\..*")
        || !MAY_USE.containsKey(from)
        || MAY_USE.get(from).stream().anyMatch(target.getName()::startsWith);
  }

  private static String module(JavaClass type) {
    String name = type.getName().split("\\.", -1)[2];
    return ARROWS.containsKey(name) ? name : "core";
  }
}
