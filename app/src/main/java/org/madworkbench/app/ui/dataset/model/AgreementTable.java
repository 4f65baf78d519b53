package org.madworkbench.app.ui.dataset.model;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.madworkbench.app.ui.kit.Job;
import org.madworkbench.app.ui.kit.Model;
import org.madworkbench.dataset.agreement.Evaluation;
import org.madworkbench.dataset.agreement.Evidence;
import org.madworkbench.dataset.agreement.Groups;
import org.madworkbench.dataset.agreement.RatedScores;
import org.madworkbench.dataset.sheet.Role;
import org.madworkbench.dataset.sheet.Sheet;
import org.madworkbench.metric.Metric;
import org.madworkbench.score.ScoreRow;
import org.madworkbench.table.Table;

/** Every metric's agreement with the ratings of some rows, as {@code iqa evaluate} gives it. */
public final class AgreementTable extends Model {
  private final Job job = new Job();
  private final Columns columns;
  private final Column rating;
  private final Sheet sheet;
  private Optional<Table> table = Optional.empty();
  private List<String> notes = List.of();

  /** The rows must have a column of ratings. */
  public AgreementTable(Rows rows, List<PairRow> chosen) {
    columns = rows.columns();
    rating = columns.find(Role.RATING).orElseThrow();
    sheet = rows.sheet(chosen.stream().sorted(Comparator.comparingInt(PairRow::index)).toList());
  }

  /** The source's own columns, and the reference. */
  public List<Column> groupings() {
    return columns.inTable().stream()
        .skip(1)
        .filter(
            column ->
                column.metric().isEmpty()
                    && column.kind() != Column.Kind.REMARK
                    && column.kind() != Column.Kind.VERDICT)
        .filter(column -> !column.equals(rating) && !column.name().equals(ScoreRow.BPP))
        .toList();
  }

  public List<Metric> metrics() {
    return columns.metrics();
  }

  /** Absent while it is worked out, and if that fails. */
  public Optional<Table> table() {
    return table;
  }

  /** What to read the figures with, or why there are none. */
  public List<String> notes() {
    return notes;
  }

  public void evaluate(Optional<Column> by, Optional<Metric> against) {
    show(Optional.empty(), List.of("Resampling…"));
    job.start(
        "Evaluating",
        progress -> {
          RatedScores data =
              RatedScores.of(sheet, Optional.of(rating.name()), List.of(), by.map(Column::name));
          List<Groups.Group> groups =
              by.map(column -> Groups.by(sheet.cells(column.place()))).orElse(List.of());
          return Evidence.of(
              data,
              Evaluation.of(data, groups, Optional.empty()),
              Evidence.references(sheet),
              against.flatMap(metric -> data.column(metric.name())));
        },
        evidence -> show(Optional.of(evidence.table()), evidence.notes()),
        problem -> show(Optional.empty(), List.of(problem)));
  }

  public void cancel() {
    job.cancel();
  }

  private void show(Optional<Table> result, List<String> remarks) {
    table = result;
    notes = remarks;
    changed();
  }
}
