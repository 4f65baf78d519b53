package org.madworkbench.dataset.sheet;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.madworkbench.io.InputException;
import org.madworkbench.io.Remedy;

/**
 * A table of text. Every line has one cell for each column.
 *
 * @param source names the table in messages
 */
public record Sheet(String source, List<String> columns, List<Line> lines, Form form) {
  /** A table that comes from no file of separated values. */
  public Sheet(String source, List<String> columns, List<Line> lines) {
    this(source, columns, lines, Form.PLAIN);
  }

  /**
   * How a file of separated values was written, apart from its cells.
   *
   * @param titled whether something stands above the header
   * @param remarks the lines among the rows that are not rows
   */
  public record Form(boolean semicolons, boolean titled, List<Line> remarks, Ending ending) {
    static final Form PLAIN = new Form(false, false, List.of(), Ending.WHOLE);
  }

  /** What the last row shows of the file having been cut off. */
  public enum Ending {
    WHOLE,
    /** Its last cell may be whole or not. */
    NO_LINE_BREAK,
    /** It has fewer cells than the header and the row above it. */
    SHORT_ROW
  }

  /** A row, and where a user finds it in the file. */
  public record Line(int number, List<String> cells) {
    public String cell(int column) {
      return cells.get(column);
    }
  }

  public Sheet withLines(List<Line> others) {
    return new Sheet(source, columns, others, form);
  }

  public List<String> cells(int column) {
    return lines.stream().map(line -> line.cell(column)).toList();
  }

  /**
   * The column for {@code role}. Its proper name beats the others.
   *
   * @throws InputException if two columns have an equal claim
   */
  public OptionalInt find(Role role) {
    int[] found =
        IntStream.range(0, columns.size()).filter(i -> role.matches(columns.get(i))).toArray();
    for (int column : found) {
      if (Names.ofColumn(columns.get(column)).equals(role.name())) {
        return OptionalInt.of(column);
      }
    }
    if (found.length > 1) {
      throw problem(
          "both '%s' and '%s' could be the %s column; rename the right one to '%3$s'"
              .formatted(columns.get(found[0]), columns.get(found[1]), role.name()));
    }
    return IntStream.of(found).findFirst();
  }

  /** As {@link #find}, for a column that must be there. */
  public int require(Role role) {
    return find(role)
        .orElseThrow(
            () -> problem("no column '" + role.name() + "' among " + String.join(", ", columns)));
  }

  public InputException problem(String cause) {
    return problem(cause, Remedy.NONE);
  }

  public InputException problem(String cause, Remedy remedy) {
    return new InputException(source + ": " + cause, remedy);
  }

  public InputException problem(Line line, String cause) {
    return problem("line " + line.number() + ": " + cause);
  }
}
