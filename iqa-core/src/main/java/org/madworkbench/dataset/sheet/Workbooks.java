package org.madworkbench.dataset.sheet;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
    List<List<Sheet.Line>> sheets = visibleSheets(file);
    for (List<Sheet.Line> rows : sheets) {
      for (int i = 0; i < Math.min(rows.size(), Header.SEARCHED_ROWS); i++) {
        List<String> cells = rows.get(i).cells();
        if (header.test().test(cells)) {
          return below(file, cells, rows.subList(i + 1, rows.size()));
        }
      }
    }
    throw SheetBuilder.noHeader(
        file.toString(), header, sheets.stream().flatMap(List::stream).map(Sheet.Line::cells));
  }

  private static Sheet below(Path file, List<String> header, List<Sheet.Line> rows) {
    SheetBuilder sheet = new SheetBuilder(file.toString(), header);
    for (Sheet.Line row : rows) {
      // What stands beside the table is a side calculation: cells cannot slip as they do in CSV.
      sheet.add(row.number(), row.cells().stream().limit(header.size()).toList());
    }
    return sheet.build(false);
  }

  private static List<List<Sheet.Line>> visibleSheets(Path file) {
    byte[] content;
    try {
      content = Files.readAllBytes(file);
    } catch (IOException e) {
      throw FileErrors.cannotRead(file, e);
    }
    try (ReadableWorkbook workbook = new ReadableWorkbook(new ByteArrayInputStream(content))) {
      List<List<Sheet.Line>> sheets = new ArrayList<>();
      for (var sheet : workbook.getSheets().toList()) {
        if (sheet.getVisibility() == SheetVisibility.VISIBLE) {
          sheets.add(sheet.read().stream().map(Workbooks::line).toList());
        }
      }
      return sheets;
    } catch (IOException | RuntimeException e) {
      throw new InputException(file + ": damaged, or not an Excel workbook", e);
    }
  }

  private static Sheet.Line line(Row row) {
    List<String> cells = new ArrayList<>();
    for (int i = 0; i < row.getCellCount(); i++) {
      cells.add(row.getOptionalCell(i).map(Workbooks::text).orElse(""));
    }
    return new Sheet.Line(row.getRowNum(), cells);
  }

  private static String text(Cell cell) {
    return cell.getType() == CellType.NUMBER
        ? cell.asNumber().stripTrailingZeros().toPlainString()
        : cell.getText().strip();
  }
}
