package org.madworkbench.dataset.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.madworkbench.dataset.sheet.Sheet.Line;
import org.madworkbench.io.InputException;
import org.madworkbench.table.Numbers;

/** Reads a column of numbers, written with decimal points or decimal commas. */
public final class Decimals {
  private static final Pattern WITH_COMMA =
      Pattern.compile("[+-]?([0-9]*|[1-9][0-9]{0,2}(\\.[0-9]{3})+),[0-9]+([eE][+-]?[0-9]+)?");
  private static final Pattern COMMA_GROUPS =
      Pattern.compile("[+-]?[1-9][0-9]{0,2}(,[0-9]{3})+(\\.[0-9]+)?");
  private static final Pattern POINT_GROUPS = Pattern.compile("[+-]?[1-9][0-9]{0,2}(\\.[0-9]{3})+");
  private static final Pattern WITH_POINT = Pattern.compile("[+-]?[0-9]*\\.[0-9]+");
  private static final Set<String> MISSING =
      Set.of("", "na", "n/a", "#n/a", "nan", "null", "none", "-");

  private Decimals() {}

  /**
   * The column's numbers, with NaN for every cell that holds none.
   *
   * @throws InputException if a cell could be either of two numbers
   */
  public static double[] read(Sheet sheet, int column) {
    boolean commas = usesDecimalCommas(sheet, column);
    double[] values = new double[sheet.lines().size()];
    for (int i = 0; i < values.length; i++) {
      Line line = sheet.lines().get(i);
      String cell = line.cell(column);
      if (isAmbiguous(cell, commas)) {
        throw sheet.problem(
            line,
            "'%s' in %s could be a fraction or thousands; save it without thousands separators"
                    .formatted(cell, sheet.columns().get(column))
                + " and with decimal points");
      }
      values[i] = parse(withPoint(cell, commas));
    }
    return values;
  }

  /** The table with decimal points in each column that is plainly one of decimal commas. */
  public static Sheet withPoints(Sheet sheet) {
    int[] columns =
        IntStream.range(0, sheet.columns().size())
            .filter(column -> usesDecimalCommas(sheet, column))
            .filter(column -> sheet.cells(column).stream().noneMatch(c -> isAmbiguous(c, true)))
            .toArray();
    if (columns.length == 0) {
      return sheet;
    }
    List<Line> lines = new ArrayList<>();
    for (Line line : sheet.lines()) {
      List<String> cells = new ArrayList<>(line.cells());
      for (int column : columns) {
        cells.set(column, withPoint(cells.get(column), true));
      }
      lines.add(new Line(line.number(), cells));
    }
    return sheet.withLines(lines);
  }

  /** Whether numbers, however they are written, outnumber words in the column. */
  public static boolean isMostlyNumbers(Sheet sheet, int column) {
    int lead = 0;
    for (Line line : sheet.lines()) {
      String cell = line.cell(column);
      if (!isMissing(cell)) {
        lead += Double.isNaN(parse(withPoint(cell, true))) ? -1 : 1;
      }
    }
    return lead > 0;
  }

  /** Whether the cell is blank or one of the usual words for that. */
  public static boolean isMissing(String cell) {
    return cell.length() < 8 && MISSING.contains(Names.fold(cell));
  }

  /** Whether the cell is a number only if its comma is a decimal one. */
  private static boolean provesDecimalComma(String cell) {
    return hasComma(cell) && !COMMA_GROUPS.matcher(cell).matches();
  }

  private static boolean hasComma(String cell) {
    return cell.indexOf(',') >= 0 && WITH_COMMA.matcher(cell).matches();
  }

  private static boolean provesDecimalPoint(String cell) {
    return WITH_POINT.matcher(cell).matches() && !POINT_GROUPS.matcher(cell).matches();
  }

  private static boolean usesDecimalCommas(Sheet sheet, int column) {
    List<String> cells = sheet.cells(column);
    if (cells.stream().anyMatch(Decimals::provesDecimalComma)) {
      return true;
    }
    if (cells.stream().noneMatch(Decimals::hasComma)
        || cells.stream().anyMatch(cell -> cell.contains("."))
        || anyCell(sheet, Decimals::provesDecimalPoint)) {
      return false;
    }
    // Another column's "0,0" may be coordinates. That is too little to put 1,200 below 700.
    return sheet.form().semicolons()
        || (cells.stream().allMatch(cell -> hasComma(cell) || isMissing(cell))
            && anyCell(sheet, Decimals::provesDecimalComma));
  }

  private static boolean anyCell(Sheet sheet, Predicate<String> test) {
    return sheet.lines().stream().anyMatch(line -> line.cells().stream().anyMatch(test));
  }

  private static boolean isAmbiguous(String cell, boolean commas) {
    return commas ? POINT_GROUPS.matcher(cell).matches() : hasComma(cell);
  }

  private static String withPoint(String cell, boolean commas) {
    if (cell.indexOf(',') < 0) {
      return cell;
    }
    if (commas && hasComma(cell)) {
      return cell.replace(".", "").replace(',', '.');
    }
    return COMMA_GROUPS.matcher(cell).matches() ? cell.replace(",", "") : cell;
  }

  private static double parse(String cell) {
    OptionalDouble plain = Numbers.parse(cell);
    if (plain.isPresent()) {
      return plain.getAsDouble();
    }
    String respelled = Names.fold(cell).replace('\u2212', '-').replace("infinity", "inf");
    return Numbers.parse(respelled).orElse(Double.NaN);
  }
}
