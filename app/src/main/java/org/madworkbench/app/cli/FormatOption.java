package org.madworkbench.app.cli;

import java.io.PrintWriter;
import org.madworkbench.table.Table;
import org.madworkbench.table.TableFormat;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The mixin for {@code --format}. */
final class FormatOption {
  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      order = 110,
      description = "text (default), csv, json, latex or markdown.")
  TableFormat format = TableFormat.TEXT;

  TableFormat format() {
    return format;
  }

  /** Writes {@code table} to standard output in the chosen format. */
  void print(Table table) {
    PrintWriter out = command.commandLine().getOut();
    out.print(table.render(format));
    out.flush();
  }
}
