package org.madworkbench.dataset.agreement;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.dataset.sheet.Role;
import org.madworkbench.dataset.sheet.Sheet;
import org.madworkbench.dataset.sheet.Sheet.Line;
import org.madworkbench.table.Numbers;

/**
 * A table that gains the columns of others, row by row, by the distorted image's name. Two names
 * are one image's if either path ends in the other.
 */
final class Join {
  private static final double ROUNDING = 1e-4;

  private record Column(String name, String source, List<String> cells) {}

  private final Sheet base;
  private final List<String> images;
  private final Map<String, Column> columns = new LinkedHashMap<>();
  private final Map<String, List<Integer>> rowsByPath = new HashMap<>();
  private final Map<String, List<String>> pathsByEnding = new HashMap<>();

  Join(Sheet base) {
    this.base = base;
    images = base.cells(base.require(Role.DISTORTED));
    for (int column = 0; column < base.columns().size(); column++) {
      String name = base.columns().get(column);
      columns.put(Names.ofColumn(name), new Column(name, base.source(), base.cells(column)));
    }
    for (int row = 0; row < images.size(); row++) {
      rowsByPath.computeIfAbsent(path(images.get(row)), unused -> new ArrayList<>()).add(row);
    }
    for (int row = 0; row < images.size(); row++) {
      String path = path(images.get(row));
      if (rowsByPath.getOrDefault(path, List.of()).get(0) == row) {
        for (String ending : endings(path)) {
          pathsByEnding.computeIfAbsent(ending, unused -> new ArrayList<>(1)).add(path);
        }
      }
    }
  }

  /** Takes the columns that are new, and returns a note that says so. */
  String add(Sheet other) {
    int name = other.require(Role.DISTORTED);
    Map<Integer, Line> partners = partners(other, name);
    if (partners.isEmpty()) {
      throw Mismatch.noImageInCommon(other, base);
    }
    int before = columns.size();
    for (int i = 0; i < other.columns().size(); i++) {
      int column = i;
      String title = other.columns().get(column);
      Column rival = columns.get(Names.ofColumn(title));
      if (rival != null) {
        partners.forEach((row, line) -> requireSameNumber(rival, row, other, line, column));
      } else if (column != name) {
        List<String> cells = new ArrayList<>(Collections.nCopies(images.size(), ""));
        partners.forEach((row, line) -> cells.set(row, line.cell(column)));
        columns.put(Names.ofColumn(title), new Column(title, other.source(), cells));
      }
    }
    return "%s adds %s to %s of the %s rows of %s"
        .formatted(
            other.source(),
            Names.counted(columns.size() - before, "column"),
            partners.size(),
            images.size(),
            base.source());
  }

  Sheet sheet() {
    List<Line> lines = new ArrayList<>();
    for (Line line : base.lines()) {
      int row = lines.size();
      lines.add(
          new Line(line.number(), columns.values().stream().map(c -> c.cells().get(row)).toList()));
    }
    return new Sheet(base.source(), columns.values().stream().map(Column::name).toList(), lines);
  }

  /** The other table's line for each row that has one. */
  private Map<Integer, Line> partners(Sheet other, int name) {
    Map<Integer, Line> partners = new TreeMap<>();
    for (Line line : other.lines()) {
      List<List<Integer>> found = rowsLike(path(line.cell(name)));
      if (found.size() > 1) {
        throw other.problem(
            line,
            "could be %s or %s"
                .formatted(images.get(found.get(0).get(0)), images.get(found.get(1).get(0))));
      }
      for (int row : found.isEmpty() ? List.<Integer>of() : found.get(0)) {
        if (partners.put(row, line) != null) {
          throw other.problem(line, "a second row for " + images.get(row));
        }
      }
    }
    return partners;
  }

  /** The rows of the first two paths that end in this one, or in which it ends. */
  private List<List<Integer>> rowsLike(String path) {
    return Stream.concat(
            pathsByEnding.getOrDefault(path, List.of()).stream(), endings(path).stream().skip(1))
        .filter(rowsByPath::containsKey)
        .limit(2)
        .map(rowsByPath::get)
        .toList();
  }

  /** Only one of two columns of a name is kept, which is harmless only if they say the same. */
  private static void requireSameNumber(Column kept, int row, Sheet other, Line line, int column) {
    double theirs = Numbers.parse(line.cell(column)).orElse(Double.NaN);
    double ours = Numbers.parse(kept.cells().get(row)).orElse(Double.NaN);
    if (Math.abs(theirs - ours) > ROUNDING * Math.max(1, Math.abs(ours))) {
      throw other.problem(
          line,
          "%s differs from that in %s; rename one column"
              .formatted(other.columns().get(column), kept.source()));
    }
  }

  private static String path(String name) {
    return "/" + Names.fold(name).replace('\\', '/').replaceFirst("^\\.?/", "");
  }

  /** The path itself, then without its first folder, and so on. */
  private static List<String> endings(String path) {
    List<String> endings = new ArrayList<>();
    for (int slash = 0; slash >= 0; slash = path.indexOf('/', slash + 1)) {
      endings.add(path.substring(slash));
    }
    return endings;
  }
}
