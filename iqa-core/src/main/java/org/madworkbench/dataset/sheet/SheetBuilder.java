package org.madworkbench.dataset.sheet;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.madworkbench.dataset.sheet.Sheet.Line;
import org.madworkbench.io.InputException;

/** Squares up the ragged rows below a header, whatever kind of file they came from. */
final class SheetBuilder {
  private final String source;
  private final List<String> header;
  private final List<Line> lines = new ArrayList<>();
  private final List<Line> remarks = new ArrayList<>();
  private final BitSet filled = new BitSet();

  SheetBuilder(String source, List<String> header) {
    this.source = source;
    this.header = header.stream().map(String::strip).toList();
  }

  /** The refusal of a table with no header, quoting the row that came closest to being one. */
  static InputException noHeader(String source, Header header, Stream<List<String>> rows) {
    List<String> widest = rows.reduce(List.of(), (a, b) -> b.size() > a.size() ? b : a);
    String row = String.join(", ", widest);
    String shown = row.length() > 80 ? row.substring(0, 80) + "..." : row;
    return new InputException(
        source + ": no header row with " + header.wanted() + "; found '" + shown + "'",
        header.remedy());
  }

  void add(int number, List<String> cells) {
    int used = cells.size();
    while (used > 0 && cells.get(used - 1).isBlank()) {
      used--;
    }
    if (used == 1 && isRemark(cells.get(0))) {
      remarks.add(new Line(number, List.of(cells.get(0))));
      return;
    }
    // Files joined with cat repeat their header.
    if (used == 0 || cells.equals(header)) {
      return;
    }
    if (used > header.size()) {
      throw new InputException(
          source
              + ": line "
              + number
              + " has "
              + used
              + " cells under "
              + header.size()
              + " columns; put quotes around a name or number that holds the separator");
    }
    for (int column = 0; column < used; column++) {
      if (!cells.get(column).isBlank()) {
        filled.set(column);
      }
    }
    lines.add(new Line(number, cells));
  }

  private static boolean isRemark(String cell) {
    return cell.startsWith("# ") || cell.startsWith("```");
  }

  Sheet build() {
    return build(Sheet.Form.PLAIN);
  }

  /**
   * The table of a file of separated values.
   *
   * @param unendedLine the number of the last record's line if no line break follows it, else 0
   */
  Sheet build(boolean semicolons, boolean titled, int unendedLine) {
    return build(new Sheet.Form(semicolons, titled, List.copyOf(remarks), ending(unendedLine)));
  }

  private Sheet.Ending ending(int unendedLine) {
    if (lines.isEmpty()) {
      return Sheet.Ending.WHOLE;
    }
    Line last = lines.get(lines.size() - 1);
    List<String> above = lines.size() > 1 ? lines.get(lines.size() - 2).cells() : header;
    if (last.cells().size() < Math.min(header.size(), above.size())) {
      return Sheet.Ending.SHORT_ROW;
    }
    return last.number() == unendedLine ? Sheet.Ending.NO_LINE_BREAK : Sheet.Ending.WHOLE;
  }

  /** Columns with neither a name nor a value are dropped. */
  private Sheet build(Sheet.Form form) {
    List<Integer> kept = new ArrayList<>();
    List<String> columns = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < header.size(); i++) {
      String name = header.get(i);
      if (name.isEmpty() && !filled.get(i)) {
        continue;
      }
      name = name.isEmpty() ? "column_" + (i + 1) : name;
      if (!seen.add(Names.ofColumn(name))) {
        throw new InputException(source + ": two columns are named '" + name + "'; rename one");
      }
      kept.add(i);
      columns.add(name);
    }
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      String[] cells = new String[kept.size()];
      for (int column = 0; column < cells.length; column++) {
        cells[column] = cell(line, kept.get(column));
      }
      lines.set(i, new Line(line.number(), List.of(cells)));
    }
    return new Sheet(source, List.copyOf(columns), List.copyOf(lines), form);
  }

  private static String cell(Line line, int column) {
    return column < line.cells().size() ? line.cell(column) : "";
  }
}
