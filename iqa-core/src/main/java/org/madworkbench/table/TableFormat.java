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
  JSON,
  /** A {@code tabular} with rounded numbers, for a paper. */
  LATEX,
  /** A table with rounded numbers, for a page or a pull request. */
  MARKDOWN;

  /** The format that a name ending in {@code .csv} or {@code .json} asks for. */
  public static Optional<TableFormat> ofFile(Path file) {
    return ofAnyFile(file).filter(format -> format == CSV || format == JSON);
  }

  /** The same, also for the formats that cannot be read back: {@code .tex} and {@code .md}. */
  public static Optional<TableFormat> ofAnyFile(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return Optional.ofNullable(
        switch (name.substring(Math.max(0, name.lastIndexOf('.')))) {
          case ".csv" -> CSV;
          case ".json" -> JSON;
          case ".tex" -> LATEX;
          case ".md" -> MARKDOWN;
          default -> null;
        });
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
