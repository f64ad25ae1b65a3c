package cineload;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses MAIN = new ClassFileImporter().importPath("target/classes");

  @Test
  void packagesFormNoCycle() {
    slices().matching("cineload.(*)..").should().beFreeOfCycles().check(MAIN);
  }

  @Test
  void judgingIsPure() {
    classes()
        .that()
        .resideInAnyPackage("cineload.title", "cineload.match")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "cineload.title",
            "cineload.film",
            "cineload.match",
            "cineload.omdb",
            "java.lang..",
            "java.util..",
            "java.text",
            "org.jspecify..",
            "org.apache.commons..",
            "com.fasterxml.jackson.annotation")
        .check(MAIN);
  }

  @Test
  void meaningKnowsNothingOfCamel() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "cineload.omdb",
            "cineload.read",
            "cineload.store",
            "cineload.config",
            "cineload.problem",
            "cineload.cli")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.apache.camel..")
        .check(MAIN);
  }

  @Test
  void onlyTheStoreWritesSql() {
    noClasses()
        .that()
        .resideOutsideOfPackage("cineload.store")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.springframework.jdbc..")
        .check(MAIN);
  }
}
