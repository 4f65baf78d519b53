package org.madworkbench.table;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** How a table is written. */
public enum TableFormat {
  /** Aligned columns with rounded numbers, for people. */
  TEXT,
  /** Comma-separated values with a header line. */
  CSV,
  /** An array of flat objects, one to a line. */
  JSON;

  /** The format that a name ending in {@code .csv} or {@code .json} asks for. */
  public static Optional<TableFormat> ofFile(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    if (name.endsWith(".csv")) {
      return Optional.of(CSV);
    }
    return name.endsWith(".json") ? Optional.of(JSON) : Optional.empty();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
