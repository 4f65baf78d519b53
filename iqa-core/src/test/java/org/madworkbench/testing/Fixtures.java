package org.madworkbench.testing;

import java.nio.file.Path;

/** Finds test data from any module. */
public final class Fixtures {
  /** The tag of tests that call {@link #dataset}; they run only under {@code -Ddatasets=DIR}. */
  public static final String DATASETS = "datasets";

  private Fixtures() {}

  public static Path projectRoot() {
    return Path.of(System.getProperty("project.root"));
  }

  /** A file of the pairs whose MAD the metric's authors computed. */
  public static Path conformance(String name) {
    return projectRoot().resolve("iqa-core/src/test/resources/conformance").resolve(name);
  }

  /** A file of the one pair that is saved in many ways. */
  public static Path input(String name) {
    return projectRoot().resolve("iqa-core/src/test/resources/inputs").resolve(name);
  }

  /** A file of other people's rated images, which are kept outside the project. */
  public static Path dataset(String name) {
    return Path.of(System.getProperty(DATASETS)).resolve(name);
  }
}
