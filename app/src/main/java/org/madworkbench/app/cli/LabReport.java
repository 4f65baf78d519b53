package org.madworkbench.app.cli;

import java.util.ArrayList;
import java.util.List;
import org.madworkbench.table.Cell;
import org.madworkbench.table.Row;
import org.madworkbench.table.Table;
import org.madworkbench.table.TableFormat;

/**
 * The output of {@code bench} and {@code tune}. Text is a titled table for each experiment, printed
 * as it ends, with the columns worth reading. CSV and JSON are one table of every row and column.
 */
final class LabReport {
  private final FormatOption format;
  private final Terminal terminal;
  private final List<Row> rows = new ArrayList<>();

  LabReport(FormatOption format, Terminal terminal) {
    this.format = format;
    this.terminal = terminal;
  }

  /** Adds an experiment; {@code columns}, separated by spaces, are those that text shows. */
  void add(String title, List<Row> added, String columns) {
    restate(title, added, columns);
    rows.addAll(added);
  }

  /** Shows more columns of rows that were added already, which only text needs. */
  void restate(String title, List<Row> again, String columns) {
    if (isText()) {
      terminal.out().println((rows.isEmpty() ? "" : "\n") + title + "\n");
      List<String> shown = new ArrayList<>(List.of(columns.split(" ", -1)));
      shown.add("error");
      format.print(new Table(shown, again));
    }
  }

  /** Adds lines that only restate the rows, and so appear only in text. */
  void conclude(List<String> lines) {
    if (isText() && !lines.isEmpty()) {
      terminal.out().println();
      lines.forEach(terminal.out()::println);
    }
  }

  /** Prints what is still to print, and returns whether every row was verified. */
  boolean finish() {
    if (!isText()) {
      format.print(Table.of(rows));
    }
    return rows.stream().noneMatch(row -> row.get("verified").equals(new Cell.Flag(false)));
  }

  private boolean isText() {
    return format.format() == TableFormat.TEXT;
  }
}
