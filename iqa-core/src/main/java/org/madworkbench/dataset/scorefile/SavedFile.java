package org.madworkbench.dataset.scorefile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import org.madworkbench.dataset.sheet.Header;
import org.madworkbench.dataset.sheet.Sheet;
import org.madworkbench.dataset.sheet.Sheets;
import org.madworkbench.io.FileErrors;
import org.madworkbench.table.CsvRows;
import org.madworkbench.table.TableFormat;

/** A score file as it lies on disk, where anyone may have changed, cut off or deleted it. */
final class SavedFile {
  /** After a score file's name, with a number, this names a copy of it. */
  static final String COPY = ".saved-";

  private final Path path;
  private final ScoreColumns columns;
  private final byte[] content;
  private final String text;

  SavedFile(Path path, ScoreColumns columns) {
    this.path = path;
    this.columns = columns;
    content = content(path);
    text = new String(content, UTF_8);
  }

  /** A file that is not there is empty. */
  static byte[] content(Path path) {
    try {
      return Files.readAllBytes(path);
    } catch (NoSuchFileException deleted) {
      return new byte[0];
    } catch (IOException e) {
      throw FileErrors.cannotRead(path, e);
    }
  }

  boolean isUnchanged() {
    return Arrays.equals(content, content(path));
  }

  /** True of a file that ends before its first row begins. */
  boolean hasNoRows() {
    return text.isBlank() || opening().startsWith(text) || "[\n]\n".startsWith(text);
  }

  /** Whether it begins as a run writes it, but does not end so. */
  boolean isCutOff() {
    boolean ended = isCsv() ? text.endsWith("\n") : text.stripTrailing().endsWith("]");
    return text.startsWith(opening()) && !ended;
  }

  private String opening() {
    return isCsv() ? CsvRows.header(columns.names()) : "[\n{\"" + columns.names().get(0) + "\":";
  }

  private boolean isCsv() {
    return ScoreFile.format(path) == TableFormat.CSV;
  }

  /**
   * Its rows.
   *
   * @throws InputException if it is no table of pairs
   */
  Sheet sheet() {
    return hasNoRows()
        ? new Sheet(path.toString(), columns.names(), List.of())
        : Sheets.read(path, Header.PAIRS);
  }

  /** Copies it to a free name beside it. */
  Path copy() {
    for (int number = 1; ; number++) {
      Path copy = path.resolveSibling(path.getFileName() + COPY + number);
      if (!Files.exists(copy)) {
        try {
          return Files.copy(path, copy, StandardCopyOption.COPY_ATTRIBUTES);
        } catch (IOException e) {
          throw FileErrors.cannotWrite(copy, e);
        }
      }
    }
  }
}
