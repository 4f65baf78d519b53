package org.madworkbench.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Dependencies run one way. */
class ArchitectureTest {
  private static final String APP = "org.madworkbench.app..";
  private static final String KERNELS = "org.madworkbench.kernels..";

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .withImportOption(location -> !location.contains("-tests.jar"))
          .importPackages("org.madworkbench");

  @Test
  void packagesFormNoCycle() {
    slices().matching("org.madworkbench.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void theCoreKnowsNothingOfTheKernelsOrTheApp() {
    noClasses()
        .that()
        .resideOutsideOfPackages(KERNELS, APP)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(KERNELS, APP)
        .check(PRODUCT);
  }

  @ParameterizedTest(name = "only {1} uses {0}")
  @CsvSource({
    "org.madworkbench.app.., org.madworkbench.app..",
    "org.jocl.., org.madworkbench.kernels..",
    "javax.swing.., org.madworkbench.app..",
    "org.jfree.., org.madworkbench.app..",
    "picocli.., org.madworkbench.app.cli..",
  })
  void staysInItsPlace(String used, String user) {
    noClasses()
        .that()
        .resideOutsideOfPackage(user)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(used)
        .check(PRODUCT);
  }

  @ParameterizedTest(name = "{0} does not use {1}")
  @CsvSource({
    "app.ui, app.cli",
    "app.chart, app.cli app.ui",
    "io, image mad maps metric score table sweep dataset",
    "image, mad tile maps metric score table sweep dataset",
    "tile, mad ssimulacra2 butteraugli metric",
    "mad, maps metric score table sweep dataset",
    "kernels.device, kernels.mad kernels.resident",
    "metric, score sweep dataset",
    "score, sweep dataset",
  })
  void dataRunsOneWay(String lower, String higherPackages) {
    for (String higher : higherPackages.split(" ", -1)) {
      noClasses()
          .that()
          .resideInAPackage("org.madworkbench." + lower + "..")
          .should()
          .dependOnClassesThat()
          .resideInAPackage("org.madworkbench." + higher + "..")
          .check(PRODUCT);
    }
  }
}
