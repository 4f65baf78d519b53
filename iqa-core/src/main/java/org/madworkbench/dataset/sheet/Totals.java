package org.madworkbench.dataset.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.madworkbench.dataset.sheet.Sheet.Line;

/** Finds the sums and means that people add below a table, which would pass for one more pair. */
public final class Totals {
  private static final Pattern LABEL =
      Pattern.compile("(?i)(grand )?(totals?|sum|mean|average|avg|median|std|stdev|min|max):?");

  private static final Pattern FILE_NAME = Pattern.compile("\\.[A-Za-z][A-Za-z0-9]+$");

  private Totals() {}

  /** The table without its last rows, as far as they are totals. Each is reported. */
  public static Sheet remove(Sheet sheet, Consumer<String> notes) {
    OptionalInt distorted = sheet.find(Role.DISTORTED);
    List<Line> lines = new ArrayList<>(sheet.lines());
    while (lines.size() > 1 && isTotal(lines.get(lines.size() - 1), lines.get(0), distorted)) {
      Line total = lines.remove(lines.size() - 1);
      notes.accept(
          sheet.source() + ": left out line " + total.number() + ", a total and not a pair");
    }
    return sheet.withLines(lines);
  }

  private static boolean isTotal(Line line, Line first, OptionalInt distorted) {
    String label = line.cells().stream().filter(cell -> !cell.isBlank()).findFirst().orElse("");
    boolean labelled = LABEL.matcher(label).matches();
    if (distorted.isEmpty()) {
      return labelled && !first.cells().contains(label);
    }
    String image = line.cell(distorted.getAsInt());
    if (labelled) {
      return image.isBlank() || image.equals(label);
    }
    // A row of sums often has no label, or one in another language.
    return image.isBlank()
        && !first.cell(distorted.getAsInt()).isBlank()
        && line.cells().stream().noneMatch(cell -> FILE_NAME.matcher(cell).find());
  }
}
