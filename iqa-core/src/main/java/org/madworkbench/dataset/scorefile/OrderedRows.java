package org.madworkbench.dataset.scorefile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import org.madworkbench.io.WholeFile;
import org.madworkbench.table.CsvRows;
import org.madworkbench.table.JsonRows;
import org.madworkbench.table.Row;
import org.madworkbench.table.TableFormat;

/**
 * Takes rows in any order and writes them in input order. A file from an earlier run stays as it is
 * until every row kept from it can be written, so a score file never shrinks. Once somebody else
 * has changed the file, nothing more is written to it.
 */
final class OrderedRows implements AutoCloseable {
  private final Path path;
  private final TableFormat format;
  private final String ending;
  private final ScoreColumns columns;
  private final SortedMap<Integer, List<String>> waiting;
  private final int replaceAt;

  /** Of all that was written before the ending. */
  private final CRC32C checksum = new CRC32C();

  private long bytes;
  private int ready;
  private int written;
  private boolean disturbed;
  private @Nullable SavedFile earlier;
  private @Nullable GrowingFile file;

  /** Without {@code earlier}, it replaces whatever is there. */
  OrderedRows(
      Path path,
      ScoreColumns columns,
      Map<Integer, List<String>> kept,
      @Nullable SavedFile earlier) {
    this.path = path;
    this.columns = columns;
    this.earlier = earlier;
    format = ScoreFile.format(path);
    ending = format == TableFormat.JSON ? "\n]\n" : "";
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

  /** Whether it has replaced the earlier file. */
  boolean hasBegun() {
    return bytes > 0;
  }

  /** Whether the file holds every row that was due, and nothing else. */
  boolean isIntact() {
    byte[] content = SavedFile.content(path);
    if (disturbed || content.length != bytes + ending.length()) {
      return false;
    }
    CRC32C found = new CRC32C();
    found.update(content, 0, (int) bytes);
    return found.getValue() == checksum.getValue()
        && new String(content, (int) bytes, ending.length(), UTF_8).equals(ending);
  }

  private void write(SortedMap<Integer, List<String>> due) {
    disturbed = disturbed || !seemsUntouched();
    if (!disturbed) {
      List<Row> rows = due.values().stream().map(cells -> columns.row(cells, format)).toList();
      if (file == null) {
        String opening = format == TableFormat.JSON ? "[" : CsvRows.header(columns.names());
        byte[] content = (counted(opening + text(rows)) + ending).getBytes(UTF_8);
        WholeFile.write(path, out -> out.write(content));
        file = GrowingFile.open(path, ending);
        earlier = null;
      } else if (!rows.isEmpty()) {
        file.append(counted(text(rows)));
      }
      written += rows.size();
    }
    due.clear();
  }

  /** The length shows at once or with the next row that the name leads to another file. */
  private boolean seemsUntouched() {
    return file == null
        ? earlier == null || earlier.isUnchanged()
        : path.toFile().length() == bytes + ending.length();
  }

  private String counted(String text) {
    byte[] piece = text.getBytes(UTF_8);
    checksum.update(piece);
    bytes += piece.length;
    return text;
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
    GrowingFile open = file;
    file = null;
    if (open != null) {
      open.close();
    }
  }
}
