package org.madworkbench.dataset.sheet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.madworkbench.dataset.sheet.Sheet.Line;
import org.madworkbench.io.InputException;
import org.madworkbench.table.Numbers;

/** Reads a column of numbers, written with decimal points or decimal commas. */
public final class Decimals {
  private static final Pattern WITH_COMMA =
      Pattern.compile("[+-]?([0-9]*|[1-9][0-9]{0,2}([.\\h][0-9]{3})+),[0-9]+([eE][+-]?[0-9]+)?");
  private static final Pattern COMMA_GROUPS =
      Pattern.compile("[+-]?[1-9][0-9]{0,2}(,[0-9]{3})+(\\.[0-9]+)?");
  private static final Pattern POINT_GROUPS = Pattern.compile("[+-]?[1-9][0-9]{0,2}(\\.[0-9]{3})+");
  private static final Pattern SPACE_GROUPS =
      Pattern.compile("[+-]?[1-9][0-9]{0,2}(\\h[0-9]{3})+(\\.[0-9]+)?");
  private static final Pattern WHOLE = Pattern.compile("[+-]?[0-9]+");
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

  /**
   * The table with decimal points in each column that is plainly one of decimal commas, and without
   * the points that such a table has between thousands.
   */
  public static Sheet withPoints(Sheet sheet) {
    Map<Integer, UnaryOperator<String>> respellings = new HashMap<>();
    for (int column = 0; column < sheet.columns().size(); column++) {
      if (usesDecimalCommas(sheet, column)) {
        if (sheet.cells(column).stream().noneMatch(cell -> isAmbiguous(cell, true))) {
          respellings.put(column, cell -> withPoint(cell, true));
        }
      } else if (usesPointsForThousands(sheet, column)) {
        respellings.put(column, cell -> isPointGroups(cell) ? cell.replace(".", "") : cell);
      }
    }
    if (respellings.isEmpty()) {
      return sheet;
    }
    List<Line> lines = new ArrayList<>();
    for (Line line : sheet.lines()) {
      List<String> cells = new ArrayList<>(line.cells());
      respellings.forEach((column, respell) -> cells.set(column, respell.apply(cells.get(column))));
      lines.add(new Line(line.number(), cells));
    }
    return sheet.withLines(lines);
  }

  /** Such as 950 and 1.200, in a file with semicolons whose fractions all have commas. */
  private static boolean usesPointsForThousands(Sheet sheet, int column) {
    if (!sheet.form().semicolons()) {
      return false;
    }
    List<String> cells = sheet.cells(column);
    return cells.stream().anyMatch(Decimals::isPointGroups)
        && cells.stream().anyMatch(cell -> WHOLE.matcher(cell).matches())
        && anyCell(sheet, Decimals::provesDecimalComma)
        && !anyCell(sheet, Decimals::provesDecimalPoint);
  }

  private static boolean isPointGroups(String cell) {
    return POINT_GROUPS.matcher(cell).matches();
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
    return WITH_POINT.matcher(cell).matches() && !isPointGroups(cell);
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
    return commas ? isPointGroups(cell) : hasComma(cell);
  }

  private static String withPoint(String cell, boolean commas) {
    if (cell.indexOf(',') < 0) {
      return cell;
    }
    if (commas && hasComma(cell)) {
      return cell.replaceAll("[.\\h]", "").replace(',', '.');
    }
    return COMMA_GROUPS.matcher(cell).matches() ? cell.replace(",", "") : cell;
  }

  private static double parse(String cell) {
    OptionalDouble plain = Numbers.parse(cell);
    if (plain.isPresent()) {
      return plain.getAsDouble();
    }
    String respelled = Names.fold(cell).replace('\u2212', '-').replace("infinity", "inf");
    boolean grouped = SPACE_GROUPS.matcher(respelled).matches();
    return Numbers.parse(grouped ? respelled.replaceAll("\\h", "") : respelled).orElse(Double.NaN);
  }
}
