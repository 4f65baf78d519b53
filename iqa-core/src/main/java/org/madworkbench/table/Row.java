package org.madworkbench.table;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Cells by column name, in the order they were put. Not safe to change from several threads. */
public final class Row {
  private final Map<String, Cell> cells = new LinkedHashMap<>();

  /** Cells of text, one for each column. */
  public static Row of(List<String> columns, List<String> cells) {
    Row row = new Row();
    for (int i = 0; i < columns.size(); i++) {
      row.put(columns.get(i), cells.get(i));
    }
    return row;
  }

  public Row put(String column, Cell cell) {
    cells.put(column, cell);
    return this;
  }

  public Row put(String column, String text) {
    return put(column, new Cell.Text(text));
  }

  public Row put(String column, long count) {
    return put(column, new Cell.Whole(count));
  }

  /** NaN stands for a missing value. */
  public Row put(String column, double number) {
    return put(column, Double.isNaN(number) ? Cell.EMPTY : new Cell.Real(number));
  }

  public Row put(String column, boolean flag) {
    return put(column, new Cell.Flag(flag));
  }

  /** Adds the cells of {@code other}, replacing those of the same name. */
  public Row putAll(Row other) {
    cells.putAll(other.cells);
    return this;
  }

  /** The cell in {@code column}, or {@link Cell#EMPTY}. */
  public Cell get(String column) {
    return cells.getOrDefault(column, Cell.EMPTY);
  }

  public List<String> columns() {
    return List.copyOf(cells.keySet());
  }

  @Override
  public String toString() {
    return cells.toString();
  }
}
