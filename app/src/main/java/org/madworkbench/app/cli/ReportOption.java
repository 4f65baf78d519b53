package org.madworkbench.app.cli;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.madworkbench.report.Report;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The mixin for {@code --report}. */
final class ReportOption {
  @Option(
      names = "--report",
      paramLabel = "FILE.html",
      order = 22,
      converter = PageName.class,
      description =
          "Write a page to share, with a summary, a table, and pictures of the worst pairs.")
  @Nullable Path file;

  boolean isWanted() {
    return file != null;
  }

  void write(Report report, Terminal terminal) {
    report.write(Objects.requireNonNull(file));
    terminal.note("report saved as " + file);
  }

  /** The extension keeps a forgotten argument from costing an image. */
  static final class PageName implements ITypeConverter<Path> {
    @Override
    public Path convert(String name) {
      if (!name.toLowerCase(Locale.ROOT).matches("(?s).+\\.html?")) {
        throw new TypeConversionException("'" + name + "' does not end in .html");
      }
      return Path.of(name);
    }
  }
}
