package org.madworkbench.dataset;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDateTime;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes the least that makes an Excel workbook, with its table at D4 as CSIQ's is. */
public final class SmallWorkbook {
  private static final String OFFICE = "http://schemas.openxmlformats.org/";
  private static final String RELATION = OFFICE + "officeDocument/2006/relationships";
  private static final String TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.";

  private SmallWorkbook() {}

  /** One row for each argument, with cells between commas. */
  public static byte[] of(String... rows) {
    StringBuilder cells = new StringBuilder();
    for (int row = 0; row < rows.length; row++) {
      cells.append("<row r='").append(row + 4).append("'>");
      char column = 'D';
      for (String value : rows[row].split(",", -1)) {
        cells.append("<c r='").append(column++).append(row + 4);
        cells.append(
            value.matches("[0-9.E-]+")
                ? "'><v>" + value + "</v></c>"
                : "' t='inlineStr'><is><t>" + value + "</t></is></c>");
      }
      cells.append("</row>");
    }
    return withRows(cells.toString());
  }

  /** A workbook whose sheet has these {@code row} elements. */
  public static byte[] withRows(String cells) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      add(
          zip,
          "[Content_Types].xml",
          "<Types><Override PartName='/xl/workbook.xml' ContentType='"
              + TYPE
              + "sheet.main+xml'/></Types>");
      add(
          zip,
          "xl/workbook.xml",
          "<workbook xmlns:r='"
              + RELATION
              + "'><sheets><sheet name='all' sheetId='1' r:id='a'/></sheets></workbook>");
      add(
          zip,
          "xl/_rels/workbook.xml.rels",
          "<Relationships><Relationship Id='a' Target='sheet.xml'/></Relationships>");
      add(zip, "xl/sheet.xml", "<worksheet><sheetData>" + cells + "</sheetData></worksheet>");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private static void add(ZipOutputStream zip, String name, String xml) throws IOException {
    ZipEntry entry = new ZipEntry(name);
    // The same bytes on every run, for the seeded tests that damage them.
    entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
    zip.putNextEntry(entry);
    zip.write(xml.getBytes(UTF_8));
  }
}
