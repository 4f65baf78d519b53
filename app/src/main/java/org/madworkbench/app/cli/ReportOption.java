package org.madworkbench.app.cli;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.madworkbench.gate.Gate;
import org.madworkbench.report.Report;
import org.madworkbench.score.Scorer;
import org.madworkbench.table.Row;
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

  /** For a run that ends before it has rows, so that no earlier page stands for it. */
  void writeFailure(Row error, Terminal terminal) {
    if (isWanted()) {
      Report report = new Report("Nothing was scored", new Scorer(), Gate.OPEN);
      report.add(error);
      write(report, terminal);
    }
  }

  /** Without this check, {@code --report *.png} would overwrite the first image. */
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
