package org.madworkbench.app.ui.dataset.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import org.madworkbench.dataset.pairs.ImageFinder;
import org.madworkbench.dataset.pairs.Pair;
import org.madworkbench.dataset.pairs.PairList;
import org.madworkbench.dataset.scorefile.ScoreColumns;
import org.madworkbench.dataset.sheet.Sheet;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Selection;

/** The rows of one source or score file. A run fills them in while other threads take snapshots. */
public final class Rows {
  private final Columns columns;
  private final ImageFinder images;
  private final AtomicReferenceArray<PairRow> rows;
  private final AtomicInteger changes = new AtomicInteger();

  private Rows(Columns columns, ImageFinder images, List<PairRow> rows) {
    this.columns = columns;
    this.images = images;
    this.rows = new AtomicReferenceArray<>(rows.toArray(PairRow[]::new));
  }

  /** One row for each pair, with no scores yet. */
  public static Rows waiting(PairList source, List<Metric> metrics) {
    ScoreColumns stored = ScoreColumns.of(Selection.whereTheyFit(metrics).metrics(), source);
    int blanks = stored.names().size() - source.extraColumns().size() - 2;
    List<List<String>> cells = new ArrayList<>();
    for (Pair pair : source.pairs()) {
      List<String> row = new ArrayList<>(List.of(pair.reference(), pair.distorted()));
      row.addAll(Collections.nCopies(blanks, ""));
      cells.add(stored.cells(row, pair));
    }
    return of(stored, source.images(), cells, false);
  }

  public static Rows finished(Sheet sheet, ImageFinder images) {
    List<List<String>> cells = sheet.lines().stream().map(Sheet.Line::cells).toList();
    return of(ScoreColumns.of(sheet), images, cells, true);
  }

  private static Rows of(
      ScoreColumns stored, ImageFinder images, List<List<String>> cells, boolean finished) {
    Columns columns = new Columns(stored, cells);
    return new Rows(
        columns,
        images,
        IntStream.range(0, cells.size())
            .mapToObj(index -> columns.row(index, cells.get(index), finished))
            .toList());
  }

  public Columns columns() {
    return columns;
  }

  public ImageFinder images() {
    return images;
  }

  /** Takes a finished row from a run. */
  public void set(int index, List<String> cells) {
    rows.set(index, columns.row(index, cells, true));
    changes.incrementAndGet();
  }

  /** Differs whenever a new snapshot would. */
  public int version() {
    return changes.get();
  }

  /** Every row as it is now, in input order. */
  public List<PairRow> snapshot() {
    return IntStream.range(0, rows.length()).mapToObj(rows::get).toList();
  }

  /** Some of the rows as a table to save, without those that are still waiting. */
  public Sheet sheet(List<PairRow> chosen) {
    List<Sheet.Line> lines =
        chosen.stream()
            .filter(row -> row.status() != PairRow.Status.WAITING)
            .map(row -> new Sheet.Line(row.index() + 1, row.cells()))
            .toList();
    return new Sheet("the table", columns.stored(), lines);
  }
}
