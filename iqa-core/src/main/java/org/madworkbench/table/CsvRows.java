package org.madworkbench.table;

import java.util.List;
import org.apache.commons.csv.CSVFormat;

/**
 * CSV, one record at a time. Each ends in a line feed. Text passes through {@link
 * SpreadsheetText#escape}, which a reader must undo.
 */
public final class CsvRows {
  private CsvRows() {}

  public static String header(List<String> columns) {
    return record(columns.stream().map(SpreadsheetText::escape).toArray());
  }

  public static String line(List<String> columns, Row row) {
    Object[] fields = new Object[columns.size()];
    for (int i = 0; i < fields.length; i++) {
      Cell cell = row.get(columns.get(i));
      fields[i] = cell instanceof Cell.Text ? SpreadsheetText.escape(cell.plain()) : cell.plain();
    }
    return record(fields);
  }

  private static String record(Object[] fields) {
    return CSVFormat.RFC4180.format(fields) + "\n";
  }
}
