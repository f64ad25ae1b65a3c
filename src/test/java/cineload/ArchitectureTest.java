package cineload;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses MAIN = new ClassFileImporter().importPath("target/classes");

  /** A package may import only those that stand before it. */
  private static final List<String> LAYERS =
      List.of(
          "film",
          "time",
          "problem",
          "config",
          "title",
          "match",
          "read",
          "provider",
          "db",
          "movie",
          "imports",
          "library",
          "correction",
          "lookup",
          "output",
          "intake",
          "migration",
          "pages",
          "web",
          "camel",
          "app",
          "demo",
          "cli");

  @Test
  void importsPointOneWay() {
    assertThat(
            Path.of("src/main/java/cineload").toFile().list((in, name) -> !name.endsWith(".java")))
        .containsExactlyInAnyOrderElementsOf(LAYERS);
    for (int layer = 1; layer < LAYERS.size(); layer++) {
      forbid(LAYERS.subList(0, layer), "cineload." + LAYERS.get(layer) + "..");
    }
  }

  @Test
  void onlyCamelImportsCamel() {
    forbid(LAYERS.stream().filter(name -> !name.equals("camel")).toList(), "org.apache.camel..");
  }

  @Test
  void readingMatchingAndTheOuterLayersWriteNoSql() {
    List<String> withTables = LAYERS.subList(LAYERS.indexOf("db"), LAYERS.indexOf("migration") + 1);
    forbid(
        LAYERS.stream().filter(name -> !withTables.contains(name)).toList(),
        "org.springframework..");
  }

  @Test
  void theDatabaseLayerKnowsNothingOfFilmsOrLists() {
    forbid(
        List.of("db"),
        "cineload.film..",
        "cineload.title..",
        "cineload.match..",
        "cineload.read..",
        "cineload.provider..");
  }

  @Test
  void judgingIsPure() {
    forbid(
        List.of("film", "match"),
        "java.io..",
        "java.nio..",
        "java.net..",
        "cineload.config..",
        "cineload.time..",
        "org.slf4j..");
  }

  private static void forbid(List<String> packages, String... imports) {
    noClasses()
        .that()
        .resideInAnyPackage(
            packages.stream().map(name -> "cineload." + name + "..").toArray(String[]::new))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(imports)
        .check(MAIN);
  }
}
