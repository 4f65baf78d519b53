package org.madworkbench.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.madworkbench.image.FloatMap;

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

  /** A file of the pairs with known SSIMULACRA2 and Butteraugli. */
  public static Path colourMetrics(String name) {
    return projectRoot().resolve("iqa-core/src/test/resources/colour-metrics").resolve(name);
  }

  /** One of the images that release 0.1.0 got wrong, or its original. */
  public static Path reportedImage(String name) {
    return projectRoot().resolve("iqa-core/src/test/resources/reported-images").resolve(name);
  }

  /** A file of the pairs whose right verdicts are known. */
  public static Path verdict(String name) {
    return projectRoot().resolve("iqa-core/src/test/resources/verdicts").resolve(name);
  }

  /** The cells of each row of a plain CSV file, after its header. */
  public static List<List<String>> rows(Path table) {
    try {
      return Files.readAllLines(table).stream()
          .skip(1)
          .map(line -> List.of(line.split(",", -1)))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A gray, little-endian Portable FloatMap of this size, whose rows run from the bottom up. */
  public static FloatMap readPfm(Path path, int width, int height) throws IOException {
    byte[] file = Files.readAllBytes(path);
    FloatMap map = FloatMap.blank(width, height);
    int length = Float.BYTES * map.values().length;
    FloatBuffer rows =
        ByteBuffer.wrap(file, file.length - length, length)
            .order(ByteOrder.LITTLE_ENDIAN)
            .asFloatBuffer();
    for (int y = height - 1; y >= 0; y--) {
      rows.get(map.values(), y * width, width);
    }
    return map;
  }

  /** The folder of files that a release stored. */
  public static Path released(String version) {
    return projectRoot().resolve("app/src/test/resources/released").resolve(version);
  }

  /** A file of the one pair that is saved in many ways. */
  public static Path input(String name) {
    return projectRoot().resolve("iqa-core/src/test/resources/inputs").resolve(name);
  }

  /** One small photograph in several formats, with location data and a copyright. */
  public static Path located(String name) {
    return projectRoot().resolve("iqa-core/src/test/resources/located").resolve(name);
  }

  /** A file of other people's rated images, which are kept outside the project. */
  public static Path dataset(String name) {
    return Path.of(System.getProperty(DATASETS)).resolve(name);
  }
}
