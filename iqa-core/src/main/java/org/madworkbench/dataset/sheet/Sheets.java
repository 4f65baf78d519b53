package org.madworkbench.dataset.sheet;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.madworkbench.io.FileErrors;
import org.madworkbench.io.InputException;

/** Opens tables. Each method refuses what it cannot read with an {@link InputException}. */
public final class Sheets {
  private Sheets() {}

  /** Reads a workbook if the name ends in {@code .xlsx}, else JSON or separated values. */
  public static Sheet read(Path file, Header header) {
    if (Names.fold(file.toString()).endsWith(".xlsx")) {
      return Workbooks.read(file, header);
    }
    return parse(file.toString(), text(file), header);
  }

  /** Reads JSON or separated values; {@code source} stands for them in messages. */
  public static Sheet parse(String source, String text, Header header) {
    if (text.isBlank()) {
      throw new InputException(source + ": the file is empty");
    }
    return JsonSheets.looksLikeJson(text)
        ? JsonSheets.parse(source, text, header)
        : SeparatedValues.parse(source, text, header);
  }

  /** Whether a file of separated values has this header, whatever lies below it. */
  public static boolean hasHeader(Path file, Header header) {
    return SeparatedValues.rowsNearTop(text(file)).anyMatch(row -> header.test().test(row.cells()));
  }

  /** The file as UTF-8, without a byte-order mark. */
  public static String text(Path file) {
    try {
      String text = Files.readString(file);
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (CharacterCodingException e) {
      throw new InputException(file + ": not UTF-8 text; save it as \"CSV UTF-8\"", e);
    } catch (IOException e) {
      throw FileErrors.cannotRead(file, e);
    }
  }
}
