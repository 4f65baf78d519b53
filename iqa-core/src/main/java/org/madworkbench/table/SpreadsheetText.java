package org.madworkbench.table;

/**
 * Keeps text from running as a formula when a CSV file is opened in a spreadsheet, by putting an
 * apostrophe before it. Text that already looks escaped gets one more, so that {@link #unescape}
 * always gives back what went in. Numbers such as {@code -0.5} are left alone.
 */
public final class SpreadsheetText {
  private SpreadsheetText() {}

  public static String escape(String text) {
    return isFormulaAfterApostrophes(text) ? "'" + text : text;
  }

  public static String unescape(String cell) {
    return cell.startsWith("'") && isFormulaAfterApostrophes(cell) ? cell.substring(1) : cell;
  }

  private static boolean isFormulaAfterApostrophes(String text) {
    int start = 0;
    while (start < text.length() && text.charAt(start) == '\'') {
      start++;
    }
    // Some spreadsheets trim a cell before they look at it.
    String rest = text.substring(start).stripLeading();
    return !rest.isEmpty() && "=+-@".indexOf(rest.charAt(0)) >= 0 && Numbers.parse(rest).isEmpty();
  }
}
