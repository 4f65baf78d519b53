package org.madworkbench.dataset.scorefile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.madworkbench.dataset.pairs.Pair;
import org.madworkbench.dataset.sheet.Decimals;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.dataset.sheet.Sheet;
import org.madworkbench.dataset.sheet.Sheet.Line;
import org.madworkbench.score.ScoreRow;

/**
 * What a person has typed into a score file: how it differs from all that its runs wrote, apart
 * from a spreadsheet's spelling and the order of rows and columns.
 *
 * <p>Added columns, rows and notes, and changes to the source's cells, go into the next file. A
 * typed score does not, nor a title, nor a change that the source may have made too.
 */
final class Edits {
  private static final String BETWEEN_NOTES = "; ";

  /** The release whose job files have no failed rows. */
  private static final String WITHOUT_FAILURES = "0.1.0";

  /**
   * What the runs wrote.
   *
   * @param before the job file as this run found it
   * @param now the job file with this run's rows
   * @param rewritten whether this run has put today's source into the score file
   */
  record Written(
      ScoreColumns columns, List<Pair> pairs, History before, History now, boolean rewritten) {}

  private final Written written;
  private final Sheet sheet;

  /** The job's columns, then the user's. */
  private final List<String> columns;

  /** For each of {@link #columns}, its place in the sheet or -1. */
  private final List<Integer> places = new ArrayList<>();

  private final Map<Integer, Map<String, String>> typedCells = new HashMap<>();
  private final List<Line> addedRows = new ArrayList<>();
  private final List<String> misfits = new ArrayList<>();

  Edits(Sheet saved, Written written) {
    this.written = written;
    sheet = saved.form().semicolons() ? Decimals.withPoints(saved) : saved;
    columns = new ArrayList<>(written.columns().names());
    List<String> keys = sheet.columns().stream().map(Names::ofColumn).toList();
    columns.forEach(column -> places.add(keys.indexOf(Names.ofColumn(column))));
    for (int place = 0; place < keys.size(); place++) {
      if (!places.contains(place)) {
        columns.add(sheet.columns().get(place));
        places.add(place);
      }
    }
    if (sheet.form().titled()) {
      misfits.add("the text above its header");
    }
    matchRows();
    sheet.form().remarks().forEach(this::addRemark);
    addedRows.sort(Comparator.comparingInt(Line::number));
  }

  boolean isEmpty() {
    return columns.size() == written.columns().names().size()
        && typedCells.isEmpty()
        && addedRows.isEmpty()
        && misfits.isEmpty();
  }

  /** The first edit that {@link #applyTo} leaves out. */
  Optional<String> misfit() {
    return misfits.stream().findFirst();
  }

  /** A column of the source, or one that names the images, which the file has not. */
  Optional<String> missingColumn() {
    return Stream.concat(
            Stream.of(ScoreRow.REFERENCE, ScoreRow.DISTORTED),
            written.pairs().stream().limit(1).flatMap(p -> written.columns().ofSource(p).stream()))
        .filter(column -> !sheet.lines().isEmpty() && !has(column))
        .findFirst();
  }

  /** The job's rows, by their index among the pairs, with the edits. */
  Sheet applyTo(SortedMap<Integer, List<String>> rows) {
    List<Line> lines = new ArrayList<>();
    rows.forEach(
        (index, scores) -> {
          List<String> cells = padded(scores);
          typedCells
              .getOrDefault(index, Map.of())
              .forEach((column, text) -> type(cells, column, text));
          lines.add(new Line(index + 1, cells));
        });
    lines.addAll(addedRows);
    return new Sheet(sheet.source(), columns, lines);
  }

  private void type(List<String> cells, String column, String text) {
    int place = columns.indexOf(column);
    boolean follows = column.equals(ScoreRow.NOTES) && !cells.get(place).isEmpty();
    cells.set(place, follows ? cells.get(place) + BETWEEN_NOTES + text : text);
  }

  /** Where a source repeats a pair, its own cells tell the rows apart, and else their order. */
  private void matchRows() {
    Map<Pair, Deque<Integer>> byCells = new HashMap<>();
    Map<Pair, Deque<Integer>> byNames = new HashMap<>();
    for (int index = 0; index < written.pairs().size(); index++) {
      byCells.computeIfAbsent(written.pairs().get(index), p -> new ArrayDeque<>(1)).add(index);
    }
    List<Line> changed = new ArrayList<>();
    for (Line line : sheet.lines()) {
      take(byCells, withSourceCells(line))
          .ifPresentOrElse(index -> compare(line, index), () -> changed.add(line));
    }
    byCells.values().stream()
        .flatMap(Deque::stream)
        .sorted()
        .forEach(
            index ->
                byNames
                    .computeIfAbsent(written.pairs().get(index).names(), p -> new ArrayDeque<>(1))
                    .add(index));
    for (Line line : changed) {
      take(byNames, names(line)).ifPresentOrElse(index -> compare(line, index), () -> addRow(line));
    }
  }

  private static Optional<Integer> take(Map<Pair, Deque<Integer>> indices, Pair pair) {
    return Optional.ofNullable(indices.get(pair)).map(Deque::poll);
  }

  private Pair names(Line line) {
    return written
        .now()
        .today(new Pair(cell(line, ScoreRow.REFERENCE), cell(line, ScoreRow.DISTORTED)));
  }

  private Pair withSourceCells(Line line) {
    Pair names = names(line);
    List<String> cells =
        written.pairs().stream()
            .limit(1)
            .flatMap(any -> written.columns().ofSource(any).stream())
            .map(column -> cell(line, column))
            .toList();
    return new Pair(names.reference(), names.distorted(), cells);
  }

  private void compare(Line line, int index) {
    Pair pair = written.pairs().get(index);
    List<String> ofSource = written.columns().ofSource(pair);
    Map<String, String> typed = typedByUser(line, pair);
    for (int i = 0; i < ofSource.size(); i++) {
      String column = ofSource.get(i);
      if (has(column) && isTypedOver(line, pair, column, pair.extras().get(i))) {
        typed.put(column, cell(line, column));
      }
    }
    if (!typed.isEmpty()) {
      typedCells.put(index, typed);
    }
    for (String column : written.columns().names()) {
      if (!ofSource.contains(column) && isTypedScore(line, pair, column)) {
        misfits.add(describe(line, column));
      }
    }
  }

  /** The cells under the user's columns, and the notes that no run made. */
  private Map<String, String> typedByUser(Line line, Pair pair) {
    Map<String, String> typed = new HashMap<>();
    for (String column : columns.subList(written.columns().names().size(), columns.size())) {
      typed.put(column, cell(line, column));
    }
    List<String> notes = new ArrayList<>(notes(cell(line, ScoreRow.NOTES)));
    written.now().rows(pair).forEach(row -> notes.removeAll(notes(row.cell(ScoreRow.NOTES))));
    typed.put(ScoreRow.NOTES, String.join(BETWEEN_NOTES, notes));
    typed.values().removeIf(String::isBlank);
    return typed;
  }

  private static List<String> notes(String cell) {
    return List.of(Resaved.plain(cell).split(BETWEEN_NOTES, -1));
  }

  /** A cell that is unlike the source's was changed here, or in the source, or in both. */
  private boolean isTypedOver(Line line, Pair pair, String column, String today) {
    String cell = cell(line, column);
    if (Resaved.isValue(cell, today)) {
      return false;
    }
    boolean cellIsOld = written.before().hadInSource(pair, column, cell);
    boolean sourceIsOld = written.before().hadInSource(pair, column, today);
    if (cellIsOld && !sourceIsOld) {
      return false;
    }
    boolean cutShort = mayBeCutOff(line) && today.startsWith(cell);
    if (!cellIsOld && !cutShort && (sourceIsOld || written.rewritten())) {
      return true;
    }
    if (!cell.isBlank()) {
      misfits.add(describe(line, column));
    }
    return false;
  }

  private boolean isTypedScore(Line line, Pair pair, String column) {
    String cell = cell(line, column);
    if (cell.isBlank()
        || List.of(ScoreRow.REFERENCE, ScoreRow.DISTORTED, ScoreRow.NOTES).contains(column)) {
      return false;
    }
    // An error that no job file has recorded is still not a typed one.
    if (List.of(ScoreRow.ERROR, ScoreRow.VERSION).contains(column)
        && isFailure(line)
        && written.before().rows(pair).isEmpty()) {
      return false;
    }
    return written.now().rows(pair).stream().noneMatch(r -> Resaved.isScore(cell, r.cell(column)));
  }

  private void addRow(Line line) {
    if (isUntouchedFailure(line)) {
      // The pair has left the source, as when a mistyped name is corrected.
      return;
    }
    if (mayBeCutOff(line) && isStartOfAPair(line)) {
      misfits.add("line " + line.number() + ", which is cut off");
    } else {
      addedRows.add(new Line(line.number(), columns.stream().map(c -> cell(line, c)).toList()));
    }
  }

  private boolean isUntouchedFailure(Line line) {
    Pair pair = withSourceCells(line);
    if (!isFailure(line) || !typedByUser(line, pair).isEmpty()) {
      return false;
    }
    if (written.now().rows(pair).isEmpty()) {
      return cell(line, ScoreRow.VERSION).equals(WITHOUT_FAILURES);
    }
    return written.columns().ofSource(pair).stream()
        .allMatch(column -> written.now().hadInSource(pair, column, cell(line, column)));
  }

  private void addRemark(Line remark) {
    addedRows.add(new Line(remark.number(), padded(remark.cells())));
  }

  private boolean isFailure(Line line) {
    return !cell(line, ScoreRow.ERROR).isBlank() && !cell(line, ScoreRow.VERSION).isBlank();
  }

  private boolean mayBeCutOff(Line line) {
    return sheet.form().ending() != Sheet.Ending.WHOLE
        && line.number() == sheet.lines().get(sheet.lines().size() - 1).number();
  }

  private boolean isStartOfAPair(Line line) {
    Pair start = names(line);
    return line.cells().stream().skip(2).allMatch(String::isEmpty)
        && written.pairs().stream()
            .anyMatch(
                pair ->
                    pair.reference().startsWith(start.reference())
                        && pair.distorted().startsWith(start.distorted()));
  }

  private String describe(Line line, String column) {
    return "'%s' under %s on line %s".formatted(cell(line, column), column, line.number());
  }

  private boolean has(String column) {
    return places.get(columns.indexOf(column)) >= 0;
  }

  private String cell(Line line, String column) {
    int place = places.get(columns.indexOf(column));
    return place < 0 ? "" : line.cell(place);
  }

  private List<String> padded(List<String> cells) {
    List<String> row = new ArrayList<>(cells);
    row.addAll(Collections.nCopies(columns.size() - cells.size(), ""));
    return row;
  }
}
