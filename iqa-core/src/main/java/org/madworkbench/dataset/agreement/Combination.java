package org.madworkbench.dataset.agreement;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.madworkbench.dataset.sheet.Decimals;
import org.madworkbench.dataset.sheet.Header;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.dataset.sheet.Role;
import org.madworkbench.dataset.sheet.Sheet;
import org.madworkbench.dataset.sheet.Sheet.Line;
import org.madworkbench.dataset.sheet.Sheets;
import org.madworkbench.dataset.sheet.Totals;
import org.madworkbench.io.InputException;
import org.madworkbench.io.Remedy;
import org.madworkbench.table.Numbers;

/**
 * The files given to an evaluation, as one table. Files with the same columns, such as shards, are
 * stacked. A file with other columns, such as ratings or another program's scores, lends them to
 * the rows with the same distorted image.
 */
public record Combination(Sheet sheet, List<String> notes) {
  private static final double ROUNDING = 1e-4;

  /**
   * Reads and combines {@code files}.
   *
   * @param rating the column of ratings, if it has an unusual name
   */
  public static Combination read(List<Path> files, Optional<String> rating) {
    Role rated = rating.map(Role::of).orElse(Role.RATING);
    Header header =
        new Header(
            "a column of ratings (" + String.join(", ", rated.names()) + ")",
            cells -> cells.size() > 1 && (rated.isAmong(cells) || Role.DISTORTED.isAmong(cells)),
            Remedy.NAME_THE_RATINGS);
    List<String> notes = new ArrayList<>();
    Map<Set<String>, Sheet> byColumns = new LinkedHashMap<>();
    for (Path file : files) {
      Sheet sheet = Totals.remove(Decimals.withPoints(Sheets.read(file, header)), notes::add);
      if (!sheet.lines().isEmpty() || files.size() == 1) {
        byColumns.merge(keys(sheet), sheet, (above, below) -> stack(above, below, notes));
      }
    }
    Sheet sheet =
        byColumns.values().stream()
            .reduce((left, right) -> join(left, right, notes))
            .orElseThrow(() -> new InputException(files.get(0) + ": has no rows"));
    return new Combination(sheet, notes);
  }

  private static Set<String> keys(Sheet sheet) {
    return sheet.columns().stream().map(Names::ofColumn).collect(Collectors.toSet());
  }

  private static Sheet stack(Sheet above, Sheet below, List<String> notes) {
    List<Integer> order = above.columns().stream().map(c -> below.require(Role.of(c))).toList();
    // Only rows that name their image can be told from a coincidence.
    Set<List<String>> seen = new HashSet<>();
    if (Role.DISTORTED.isAmong(above.columns())) {
      above.lines().forEach(line -> seen.add(line.cells()));
    }
    List<Line> lines = new ArrayList<>(above.lines());
    for (Line line : below.lines()) {
      List<String> cells = order.stream().map(line::cell).toList();
      if (!seen.contains(cells)) {
        lines.add(new Line(line.number(), cells));
      }
    }
    int repeated = above.lines().size() + below.lines().size() - lines.size();
    if (repeated > 0) {
      notes.add(below.source() + ": left out " + Names.counted(repeated, "row") + " already read");
    }
    return new Sheet(above.source(), above.columns(), lines, false);
  }

  private static Sheet join(Sheet left, Sheet right, List<String> notes) {
    Set<String> taken = keys(left);
    int name = right.require(Role.DISTORTED);
    List<Integer> lent =
        IntStream.range(0, right.columns().size())
            .filter(c -> c != name && !taken.contains(Names.ofColumn(right.columns().get(c))))
            .boxed()
            .toList();
    Map<String, List<Line>> byFileName = new HashMap<>();
    for (Line line : right.lines()) {
      String key = Names.fileName(path(line.cell(name)));
      byFileName.computeIfAbsent(key, unused -> new ArrayList<>()).add(line);
    }
    int distorted = left.require(Role.DISTORTED);
    List<Line> lines = new ArrayList<>();
    Map<Line, String> lentTo = new HashMap<>();
    int matched = 0;
    for (Line line : left.lines()) {
      String path = path(line.cell(distorted));
      List<Line> partners =
          byFileName.getOrDefault(Names.fileName(path), List.of()).stream()
              .filter(other -> endAlike(path, path(other.cell(name))))
              .toList();
      if (partners.size() > 1) {
        throw right.problem(partners.get(1), "a second row for " + line.cell(distorted));
      }
      for (Line partner : partners) {
        String earlier = lentTo.put(partner, line.cell(distorted));
        if (earlier != null && !path(earlier).equals(path)) {
          throw right.problem(partner, "could be " + earlier + " or " + line.cell(distorted));
        }
        requireNoRivalNumbers(left, line, right, partner);
      }
      List<String> cells = new ArrayList<>(line.cells());
      lent.forEach(column -> cells.add(partners.isEmpty() ? "" : partners.get(0).cell(column)));
      lines.add(new Line(line.number(), cells));
      matched += partners.size();
    }
    if (matched == 0) {
      throw right.problem(
          "has neither the columns of " + left.source() + " nor any of its distorted images");
    }
    List<String> columns = new ArrayList<>(left.columns());
    lent.forEach(column -> columns.add(right.columns().get(column)));
    notes.add(
        "%s adds %s to %s of the %s rows of %s"
            .formatted(
                right.source(),
                Names.counted(lent.size(), "column"),
                matched,
                lines.size(),
                left.source()));
    return new Sheet(left.source(), columns, lines, false);
  }

  /** Only one of two columns of a name is kept, which is harmless only if they say the same. */
  private static void requireNoRivalNumbers(Sheet left, Line line, Sheet right, Line partner) {
    for (int column = 0; column < right.columns().size(); column++) {
      String name = right.columns().get(column);
      for (int own = 0; own < left.columns().size(); own++) {
        if (left.columns().get(own).equalsIgnoreCase(name)) {
          double theirs = Numbers.parse(partner.cell(column)).orElse(Double.NaN);
          double ours = Numbers.parse(line.cell(own)).orElse(Double.NaN);
          if (Math.abs(theirs - ours) > ROUNDING * Math.max(1, Math.abs(ours))) {
            throw right.problem(
                partner, name + " differs from that in " + left.source() + "; rename one column");
          }
        }
      }
    }
  }

  private static String path(String name) {
    return "/" + Names.fold(name).replace('\\', '/').replaceFirst("^\\.?/", "");
  }

  private static boolean endAlike(String one, String other) {
    return one.endsWith(other) || other.endsWith(one);
  }
}
