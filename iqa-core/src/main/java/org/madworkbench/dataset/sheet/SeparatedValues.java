package org.madworkbench.dataset.sheet;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.madworkbench.io.InputException;
import org.madworkbench.table.SpreadsheetText;

/** CSV and its kin. The separator is the one that makes the header appear. */
final class SeparatedValues {
  private static final char[] SEPARATORS = {',', ';', '\t'};

  private SeparatedValues() {}

  /** One way to read one line: a candidate for the header. */
  record Reading(int line, int start, char separator, List<String> cells) {}

  static Sheet parse(String source, String text, Header header) {
    return rowsNearTop(text)
        .filter(row -> header.test().test(row.cells()))
        .findFirst()
        .map(row -> below(source, text, row))
        .orElseThrow(
            () -> SheetBuilder.noHeader(source, header, rowsNearTop(text).map(Reading::cells)));
  }

  /** Each of the first lines, read with each separator. */
  static Stream<Reading> rowsNearTop(String text) {
    int[] starts =
        IntStream.iterate(0, start -> start < text.length(), start -> nextLine(text, start))
            .limit(Header.SEARCHED_ROWS)
            .toArray();
    return IntStream.range(0, starts.length * SEPARATORS.length)
        .mapToObj(
            i -> {
              int line = i / SEPARATORS.length;
              char separator = SEPARATORS[i % SEPARATORS.length];
              return new Reading(
                  line + 1, starts[line], separator, firstRecord(text, starts[line], separator));
            });
  }

  private static List<String> firstRecord(String text, int start, char separator) {
    try (CSVParser parser = open(text, start, separator)) {
      return parser.stream().findFirst().map(SeparatedValues::cells).orElse(List.of());
    } catch (IOException | UncheckedIOException notWithThisSeparator) {
      return List.of();
    }
  }

  private static Sheet below(String source, String text, Reading header) {
    int line = header.line();
    try (CSVParser parser = open(text, header.start(), header.separator())) {
      Iterator<CSVRecord> records = parser.iterator();
      SheetBuilder sheet = new SheetBuilder(source, cells(records.next()));
      while (true) {
        int last = line;
        line = header.line() + (int) parser.getCurrentLineNumber();
        if (!records.hasNext()) {
          boolean titled = text.chars().limit(header.start()).anyMatch(Character::isLetterOrDigit);
          // Of the programs that end lines with CR LF, many leave the last line open.
          boolean unended = !text.endsWith("\n") && !text.contains("\r");
          return sheet.build(header.separator() == ';', titled, unended ? last : 0);
        }
        sheet.add(line, cells(records.next()));
      }
    } catch (IOException | UncheckedIOException e) {
      throw new InputException(
          source + ": line " + line + " has a quotation mark that is unclosed or out of place", e);
    }
  }

  private static CSVParser open(String text, int start, char separator) throws IOException {
    StringReader reader = new StringReader(text);
    reader.skip(start);
    return CSVFormat.RFC4180
        .builder()
        .setDelimiter(separator)
        .setIgnoreSurroundingSpaces(true)
        .get()
        .parse(reader);
  }

  private static List<String> cells(CSVRecord record) {
    return Arrays.stream(record.values()).map(SpreadsheetText::unescape).toList();
  }

  private static int nextLine(String text, int start) {
    int end = start;
    while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
      end++;
    }
    return end + (text.startsWith("\r\n", end) ? 2 : 1);
  }
}
