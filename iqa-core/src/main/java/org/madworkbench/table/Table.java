package org.madworkbench.table;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.madworkbench.io.WholeFile;

/**
 * Flat rows under named columns. To write one row at a time, see {@link CsvRows} and {@link
 * JsonRows}.
 */
public record Table(List<String> columns, List<Row> rows) {
  public Table {
    columns = List.copyOf(columns);
    rows = List.copyOf(rows);
  }

  /** A table with every column that some row has, in order of first appearance. */
  public static Table of(List<Row> rows) {
    Set<String> columns = new LinkedHashSet<>();
    for (Row row : rows) {
      columns.addAll(row.columns());
    }
    return new Table(List.copyOf(columns), rows);
  }

  /** The whole table, ending in a line feed. */
  public String render(TableFormat format) {
    StringWriter text = new StringWriter();
    try {
      write(format, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  /** Creates or replaces {@code file}, in UTF-8. */
  public void save(Path file, TableFormat format) {
    WholeFile.write(
        file,
        bytes -> {
          try (Writer out = new OutputStreamWriter(bytes, StandardCharsets.UTF_8)) {
            write(format, out);
          }
        });
  }

  private void write(TableFormat format, Writer out) throws IOException {
    switch (format) {
      case TEXT -> {
        for (String line : ShownColumn.lines(ShownColumn.of(this), rows.size() + 1, "  ")) {
          out.write(line.stripTrailing() + "\n");
        }
      }
      case LATEX -> out.write(MarkupTables.latex(this));
      case MARKDOWN -> out.write(MarkupTables.markdown(this));
      case CSV -> {
        out.write(CsvRows.header(columns));
        for (Row row : rows) {
          out.write(CsvRows.line(columns, row));
        }
      }
      case JSON -> {
        String separator = "\n";
        out.write('[');
        for (Row row : rows) {
          out.write(separator + JsonRows.object(columns, row));
          separator = ",\n";
        }
        out.write("\n]\n");
      }
    }
  }
}
