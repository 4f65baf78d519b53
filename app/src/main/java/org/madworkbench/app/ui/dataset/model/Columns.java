package org.madworkbench.app.ui.dataset.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.madworkbench.app.ui.dataset.model.Column.Kind;
import org.madworkbench.app.ui.dataset.model.PairRow.Status;
import org.madworkbench.dataset.scorefile.ScoreColumns;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.dataset.sheet.Role;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.score.ScoreRow;
import org.madworkbench.table.Numbers;

/** A score file's columns, and which of them earn a place in the table and the charts. */
public final class Columns {
  private static final Set<String> NOT_IN_THE_TABLE =
      Set.of(
          ScoreRow.WIDTH,
          ScoreRow.HEIGHT,
          ScoreRow.BYTES,
          ScoreRow.ENGINE,
          ScoreRow.VERSION,
          ScoreRow.NOTES,
          ScoreRow.ERROR);

  private final List<String> stored;
  private final List<Column> all = new ArrayList<>();
  private final int error;
  private final int notes;

  Columns(ScoreColumns columns, List<List<String>> rows) {
    stored = columns.names();
    error = stored.indexOf(ScoreRow.ERROR);
    notes = stored.indexOf(ScoreRow.NOTES);
    for (int place = 0; place < stored.size(); place++) {
      String name = stored.get(place);
      if (Role.REFERENCE.matches(name) || Role.DISTORTED.matches(name)) {
        all.add(new Column(name, Kind.PATH, place, sharedFolder(rows, place), Optional.empty()));
      } else {
        boolean number =
            columns.numeric().contains(name)
                || Role.RATING.matches(name)
                || holdsScores(name, rows, place);
        all.add(
            Column.of(
                name, number ? Kind.NUMBER : isVerdict(name) ? Kind.VERDICT : Kind.WORDS, place));
      }
    }
  }

  /** A source's own column of words may bear the name of a metric that the file lacks. */
  private static boolean holdsScores(String name, List<List<String>> rows, int place) {
    return Metrics.named(name).isPresent()
        && rows.stream().anyMatch(row -> Numbers.parse(row.get(place)).isPresent());
  }

  private boolean isVerdict(String name) {
    return name.equals(ScoreRow.VERDICT) && stored.contains(Metrics.DAMAGE.name());
  }

  private static int sharedFolder(List<List<String>> rows, int place) {
    return Names.sharedFolder(rows.stream().map(row -> row.get(place)).toList());
  }

  List<String> stored() {
    return stored;
  }

  PairRow row(int index, List<String> cells, Status status) {
    double[] numbers = new double[cells.size()];
    for (Column column : all) {
      String cell = cells.get(column.place());
      numbers[column.place()] =
          column.kind() == Kind.NUMBER && !cell.isEmpty()
              ? Numbers.parse(cell).orElse(Double.NaN)
              : Double.NaN;
    }
    if (error >= 0 && !cells.get(error).isEmpty()) {
      return new PairRow(index, cells, numbers, Status.FAILED, cells.get(error), Double.NaN);
    }
    return new PairRow(
        index, cells, numbers, status, notes < 0 ? "" : cells.get(notes), Double.NaN);
  }

  /** The column for {@code role}, by its proper name if one has that. */
  public Optional<Column> find(Role role) {
    return all.stream()
        .filter(column -> Role.of(role.name()).matches(column.name()))
        .findFirst()
        .or(() -> all.stream().filter(column -> role.matches(column.name())).findFirst());
  }

  /** The distorted image, its scores, what the source says of it, its reference and remarks. */
  public List<Column> inTable() {
    Column distorted = find(Role.DISTORTED).orElseThrow();
    Column reference = find(Role.REFERENCE).orElseThrow();
    List<Column> shown = new ArrayList<>(List.of(distorted));
    all.stream().filter(column -> column.kind() == Kind.VERDICT).forEach(shown::add);
    numeric().stream()
        .filter(c -> c.metric().filter(Metrics.ALL::contains).isPresent())
        .forEach(shown::add);
    all.stream()
        .filter(
            column ->
                column.metric().isEmpty() && !shown.contains(column) && !column.equals(reference))
        .filter(column -> !NOT_IN_THE_TABLE.contains(column.name()))
        .sorted(Comparator.comparing(column -> column.name().equals(ScoreRow.BPP)))
        .forEach(shown::add);
    shown.add(reference);
    shown.add(new Column(ScoreRow.NOTES, Kind.REMARK, -1, 0, Optional.empty()));
    return shown;
  }

  /** The built-in metrics that have a column, without their parts. */
  public List<Metric> metrics() {
    return numeric().stream()
        .flatMap(column -> column.metric().stream())
        .filter(Metrics.ALL::contains)
        .toList();
  }

  /** The column of the same name as one of another table. */
  Optional<Column> like(Column other) {
    return Stream.of(all, inTable(), List.of(Column.OFF_CURVE))
        .flatMap(List::stream)
        .filter(column -> column.name().equals(other.name()) && column.kind() == other.kind())
        .findFirst();
  }

  /** The columns of numbers, the built-in metrics first. */
  public List<Column> numeric() {
    List<Column> numeric = all.stream().filter(column -> column.kind() == Kind.NUMBER).toList();
    List<Column> ordered = new ArrayList<>();
    for (Metric metric : Metrics.withParts(Metrics.ALL)) {
      numeric.stream()
          .filter(column -> column.metric().equals(Optional.of(metric)))
          .forEach(ordered::add);
    }
    numeric.stream().filter(column -> column.metric().isEmpty()).forEach(ordered::add);
    return ordered;
  }
}
