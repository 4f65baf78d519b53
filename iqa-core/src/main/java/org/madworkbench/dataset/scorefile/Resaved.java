package org.madworkbench.dataset.scorefile;

import java.math.BigDecimal;
import java.util.List;
import org.madworkbench.dataset.sheet.Names;

/** Tells a cell that a spreadsheet has only spelled anew from one that a person has changed. */
final class Resaved {
  /** A spreadsheet keeps at least so many digits of a number that nobody has formatted. */
  private static final int KEPT_DIGITS = 6;

  private Resaved() {}

  /** For a score, which may have been formatted to any number of decimals. */
  static boolean isScore(String cell, String written) {
    return isSame(cell, written, 1);
  }

  /** For a value of the user's own, where 3 in place of 3.4 is a correction. */
  static boolean isValue(String cell, String written) {
    return isSame(cell, written, KEPT_DIGITS);
  }

  static String plain(String text) {
    return text.replace("\r\n", "\n").strip();
  }

  private static boolean isSame(String cell, String written, int leastDigits) {
    if (cell.equals(written) || plain(cell).equals(plain(written))) {
      return true;
    }
    if (List.of("true", "false", "inf").contains(Names.fold(written))) {
      return Names.fold(cell).equals(Names.fold(written));
    }
    // With a decimal point and with a decimal comma, each with or without thousands separators.
    return isRounded(cell.replace(",", ""), written, leastDigits)
        || isRounded(cell.replace(".", "").replace(',', '.'), written, leastDigits);
  }

  private static boolean isRounded(String cell, String written, int leastDigits) {
    try {
      BigDecimal shown = new BigDecimal(cell.strip());
      double exact = Double.parseDouble(written);
      double allowed = shown.precision() >= leastDigits ? shown.ulp().doubleValue() / 2 : 0;
      return Math.abs(shown.doubleValue() - exact) <= allowed + Math.ulp(exact);
    } catch (NumberFormatException notANumber) {
      return false;
    }
  }
}
