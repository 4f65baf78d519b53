package org.madworkbench.app.ui.compare.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import javax.swing.table.AbstractTableModel;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.table.Numbers;

/**
 * The list of distorted images as rows. Every cell holds its entry; its column words and sorts it.
 */
public final class EntryTableModel extends AbstractTableModel {
  private static final long serialVersionUID = 1L;

  /** One column. Numbers are aligned right. */
  public record Column(
      String title,
      String tooltip,
      boolean numeric,
      Function<Entry, String> text,
      Comparator<Entry> order) {}

  public static final Column NAME =
      new Column(
          "Image",
          "The distorted image",
          false,
          entry ->
              entry.label()
                  + (entry.isPreview() ? " (preview)" : "")
                  + (entry.sizes() == Sizes.SCALED ? " (against scaled reference)" : ""),
          Comparator.comparing(Entry::label, String.CASE_INSENSITIVE_ORDER));

  public static final Column SIZE =
      number(
          "Size",
          "The size of the file",
          entry -> entry.bytes() > 0 ? (double) entry.bytes() : Double.NaN,
          bytes -> Numbers.fileSize(bytes.longValue()));

  public static final Column VERDICT =
      new Column(
          "Verdict",
          "The damage in a word, from MAD, SSIMULACRA2 and Butteraugli",
          false,
          Entry::status,
          Comparator.comparingDouble(entry -> entry.value(Metrics.DAMAGE)));

  public static final List<Column> COLUMNS = columns();

  private transient List<Entry> entries = List.of();

  public void show(List<Entry> newEntries) {
    if (!newEntries.equals(entries)) {
      entries = newEntries;
      fireTableDataChanged();
    } else if (!entries.isEmpty()) {
      fireTableRowsUpdated(0, entries.size() - 1);
    }
  }

  @Override
  public int getRowCount() {
    return entries.size();
  }

  @Override
  public int getColumnCount() {
    return COLUMNS.size();
  }

  @Override
  public String getColumnName(int column) {
    return COLUMNS.get(column).title();
  }

  @Override
  public Class<Entry> getColumnClass(int column) {
    return Entry.class;
  }

  @Override
  public Entry getValueAt(int row, int column) {
    return entries.get(row);
  }

  private static List<Column> columns() {
    List<Column> columns = new ArrayList<>(List.of(NAME));
    columns.add(SIZE);
    columns.add(
        number("bpp", "Bits per pixel", EntryTableModel::bitsPerPixel, v -> Numbers.fixed(v, 3)));
    columns.add(VERDICT);
    for (Metric metric : Metrics.ALL) {
      String tooltip = metric.label() + ": " + metric.direction().words();
      columns.add(number(metric.label(), tooltip, entry -> entry.value(metric), metric::format));
    }
    return List.copyOf(columns);
  }

  /** A missing value is NaN, which shows as nothing and sorts after all others. */
  private static Column number(
      String title,
      String tooltip,
      ToDoubleFunction<Entry> value,
      Function<Double, String> format) {
    Function<Entry, String> text =
        entry -> {
          double number = value.applyAsDouble(entry);
          return Double.isNaN(number) ? "" : format.apply(number);
        };
    return new Column(title, tooltip, true, text, Comparator.comparingDouble(value));
  }

  private static double bitsPerPixel(Entry entry) {
    return entry
        .scoreSoFar()
        .filter(any -> entry.bytes() > 0)
        .map(score -> score.bitsPerPixel(entry.bytes()))
        .orElse(Double.NaN);
  }
}
