package org.madworkbench.dataset.scorefile;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.madworkbench.table.CsvRows;
import org.madworkbench.table.JsonRows;
import org.madworkbench.table.Row;
import org.madworkbench.table.Table;
import org.madworkbench.table.TableFormat;

/**
 * Takes rows in any order and writes them in input order. A file from an earlier run stays as it is
 * until every row kept from it can be written, so a score file never shrinks.
 */
final class OrderedRows implements AutoCloseable {
  private static final String JSON_ENDING = "\n]\n";

  private final Path path;
  private final TableFormat format;
  private final ScoreColumns columns;
  private final SortedMap<Integer, List<String>> waiting;
  private final int replaceAt;
  private int ready;
  private int written;
  private @Nullable GrowingFile file;

  OrderedRows(Path path, ScoreColumns columns, Map<Integer, List<String>> kept) {
    this.path = path;
    this.columns = columns;
    format = ScoreFile.format(path);
    waiting = new TreeMap<>(kept);
    replaceAt = waiting.isEmpty() ? 0 : waiting.lastKey() + 1;
  }

  void add(int index, List<String> cells) {
    waiting.put(index, cells);
  }

  /** Writes the rows that no missing row comes before. */
  void writeReady() {
    while (waiting.containsKey(ready)) {
      ready++;
    }
    if (ready >= replaceAt) {
      write(waiting.headMap(ready));
    }
  }

  /** Writes what is still waiting, passing over the rows that never came. */
  void writeRest() {
    write(waiting);
  }

  private void write(SortedMap<Integer, List<String>> due) {
    List<Row> rows = new ArrayList<>();
    due.values().forEach(cells -> rows.add(columns.row(cells, format)));
    if (file == null) {
      new Table(columns.names(), rows).save(path, format);
      file = GrowingFile.open(path, format == TableFormat.JSON ? JSON_ENDING : "");
    } else if (!rows.isEmpty()) {
      file.append(text(rows));
    }
    written += rows.size();
    due.clear();
  }

  private String text(List<Row> rows) {
    StringBuilder text = new StringBuilder();
    for (Row row : rows) {
      if (format == TableFormat.JSON) {
        text.append(written == 0 && text.isEmpty() ? "\n" : ",\n");
        text.append(JsonRows.object(columns.names(), row));
      } else {
        text.append(CsvRows.line(columns.names(), row));
      }
    }
    return text.toString();
  }

  @Override
  public void close() {
    if (file != null) {
      file.close();
    }
  }
}
