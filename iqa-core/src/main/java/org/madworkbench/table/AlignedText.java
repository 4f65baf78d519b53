package org.madworkbench.table;

import java.util.ArrayList;
import java.util.List;

/** Lays a table out for a terminal. Columns with nothing in them are left out. */
final class AlignedText {
  private static final String GAP = "  ";
  private static final int SIGNIFICANT_DIGITS = 5;
  private static final int MOST_DECIMALS = 5;

  private AlignedText() {}

  static String render(Table table) {
    List<StringBuilder> lines = new ArrayList<>();
    for (int i = 0; i <= table.rows().size(); i++) {
      lines.add(new StringBuilder());
    }
    for (String column : table.columns()) {
      List<Cell> cells = new ArrayList<>();
      for (Row row : table.rows()) {
        cells.add(row.get(column));
      }
      appendColumn(column, cells, lines);
    }
    StringBuilder text = new StringBuilder();
    for (StringBuilder line : lines) {
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }

  private static void appendColumn(String name, List<Cell> cells, List<StringBuilder> lines) {
    int decimals = decimals(cells);
    List<String> texts = new ArrayList<>(List.of(TerminalText.oneLine(name)));
    boolean blank = !cells.isEmpty();
    boolean numeric = true;
    int width = length(name);
    for (Cell cell : cells) {
      String text =
          cell instanceof Cell.Real real
              ? Numbers.fixed(real.value(), decimals)
              : TerminalText.oneLine(cell.plain());
      texts.add(text);
      width = Math.max(width, length(text));
      blank &= text.isEmpty();
      numeric &= text.isEmpty() || isQuantity(text);
    }
    for (int i = 0; i < texts.size() && !blank; i++) {
      String text = texts.get(i);
      String padding = " ".repeat(width - length(text));
      lines.get(i).append(numeric ? padding : text).append(numeric ? text : padding).append(GAP);
    }
  }

  /** A number, or a number and its unit. */
  private static boolean isQuantity(String text) {
    int space = text.indexOf(' ');
    return Numbers.parse(space < 0 ? text : text.substring(0, space)).isPresent()
        && text.indexOf(' ', space + 1) < 0;
  }

  /** One count of decimals for the column, so that its points line up. */
  private static int decimals(List<Cell> cells) {
    double largest = 0;
    double smallest = Double.MAX_VALUE;
    for (Cell cell : cells) {
      if (cell instanceof Cell.Real real && Double.isFinite(real.value()) && real.value() != 0) {
        largest = Math.max(largest, Math.abs(real.value()));
        smallest = Math.min(smallest, Math.abs(real.value()));
      }
    }
    if (largest == 0) {
      return 0;
    }
    int wanted = Math.max(SIGNIFICANT_DIGITS - wholeDigits(largest), 2 - wholeDigits(smallest));
    return Math.max(0, Math.min(MOST_DECIMALS, wanted));
  }

  private static int wholeDigits(double value) {
    return (int) Math.floor(Math.log10(value)) + 1;
  }

  private static int length(String text) {
    return text.codePointCount(0, text.length());
  }
}
