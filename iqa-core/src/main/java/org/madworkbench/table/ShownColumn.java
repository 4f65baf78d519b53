package org.madworkbench.table;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;

/**
 * A column as people read it: rounded, and with each cell on one line.
 *
 * @param texts its name, then its cells
 * @param numeric whether it is aligned to the right
 */
record ShownColumn(List<String> texts, boolean numeric) {
  private static final int SIGNIFICANT_DIGITS = 5;
  private static final int MOST_DECIMALS = 5;

  /** The table's columns, without those that have nothing in them. */
  static List<ShownColumn> of(Table table) {
    List<ShownColumn> columns = new ArrayList<>();
    for (String name : table.columns()) {
      List<Cell> cells = new ArrayList<>();
      for (Row row : table.rows()) {
        cells.add(row.get(name));
      }
      int decimals = decimals(cells);
      List<String> texts = new ArrayList<>(List.of(TerminalText.oneLine(name)));
      boolean blank = !cells.isEmpty();
      boolean numeric = true;
      for (Cell cell : cells) {
        String text =
            cell instanceof Cell.Real real
                ? Numbers.fixed(real.value(), decimals)
                : TerminalText.oneLine(cell.plain());
        texts.add(text);
        blank &= text.isEmpty();
        numeric &= text.isEmpty() || isQuantity(text);
      }
      if (!blank) {
        columns.add(new ShownColumn(texts, numeric));
      }
    }
    return columns;
  }

  ShownColumn escaped(UnaryOperator<String> escape) {
    return new ShownColumn(texts.stream().map(escape).toList(), numeric);
  }

  /** The columns side by side, each padded to its widest cell. */
  static List<String> lines(List<ShownColumn> columns, int count, String separator) {
    List<StringJoiner> lines = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      lines.add(new StringJoiner(separator));
    }
    for (ShownColumn column : columns) {
      int width = column.width();
      for (int i = 0; i < count; i++) {
        String text = column.texts.get(i);
        String padding = " ".repeat(width - length(text));
        lines.get(i).add(column.numeric ? padding + text : text + padding);
      }
    }
    List<String> joined = new ArrayList<>();
    for (StringJoiner line : lines) {
      joined.add(line.toString());
    }
    return joined;
  }

  int width() {
    int width = 0;
    for (String text : texts) {
      width = Math.max(width, length(text));
    }
    return width;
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
    // A correlation that reaches 1 keeps the decimals of those beside it.
    int whole = largest == 1 && smallest < 1 ? 0 : wholeDigits(largest);
    int wanted = Math.max(SIGNIFICANT_DIGITS - whole, 2 - wholeDigits(smallest));
    return Math.max(0, Math.min(MOST_DECIMALS, wanted));
  }

  private static int wholeDigits(double value) {
    return (int) Math.floor(Math.log10(value)) + 1;
  }

  private static int length(String text) {
    return text.codePointCount(0, text.length());
  }
}
