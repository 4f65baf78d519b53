package org.madworkbench.dataset.sheet;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.madworkbench.io.FileErrors;
import org.madworkbench.io.InputException;

/** Excel workbooks. The table is on the first visible sheet that has the header. */
final class Workbooks {
  private Workbooks() {}

  static Sheet read(Path file, Header header) {
    byte[] content;
    try {
      content = Files.readAllBytes(file);
    } catch (IOException e) {
      throw FileErrors.cannotRead(file, e);
    }
    List<List<String>> notHeaders = new ArrayList<>();
    try (ReadableWorkbook workbook = new ReadableWorkbook(new ByteArrayInputStream(content))) {
      for (var sheet : workbook.getSheets().toList()) {
        if (sheet.getVisibility() != SheetVisibility.VISIBLE) {
          continue;
        }
        // One row at a time, since the reader pads each up to its last styled cell.
        try (Stream<Row> stream = sheet.openStream()) {
          Iterator<Row> rows = stream.iterator();
          for (int i = 0; i < Header.SEARCHED_ROWS && rows.hasNext(); i++) {
            Row row = rows.next();
            List<String> cells = cells(row, row.getCellCount());
            if (header.test().test(cells)) {
              cells.addAll(Collections.nCopies(row.getCellCount() - cells.size(), ""));
              return below(file, cells, rows);
            }
            notHeaders.add(cells);
          }
        }
      }
    } catch (InputException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      throw new InputException(file + ": damaged, or not an Excel workbook", e);
    }
    throw SheetBuilder.noHeader(file.toString(), header, notHeaders.stream());
  }

  private static Sheet below(Path file, List<String> header, Iterator<Row> rows) {
    SheetBuilder sheet = new SheetBuilder(file.toString(), header);
    // What stands beside the table is a side calculation: cells cannot slip as they do in CSV.
    rows.forEachRemaining(row -> sheet.add(row.getRowNum(), cells(row, header.size())));
    return sheet.build();
  }

  /** Of the first {@code columns} cells, those up to the last that holds something. */
  private static List<String> cells(Row row, int columns) {
    List<String> cells = new ArrayList<>();
    for (int i = 0; i < Math.min(columns, row.getCellCount()); i++) {
      String text = row.getOptionalCell(i).map(Workbooks::text).orElse("");
      if (!text.isEmpty()) {
        cells.addAll(Collections.nCopies(i - cells.size(), ""));
        cells.add(text);
      }
    }
    return cells;
  }

  private static String text(Cell cell) {
    return cell.getType() == CellType.NUMBER
        ? cell.asNumber().stripTrailingZeros().toPlainString()
        : cell.getText().strip();
  }
}
