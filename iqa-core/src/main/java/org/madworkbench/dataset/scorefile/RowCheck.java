package org.madworkbench.dataset.scorefile;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.madworkbench.dataset.pairs.Pair;
import org.madworkbench.dataset.sheet.Role;
import org.madworkbench.dataset.sheet.Sheet;
import org.madworkbench.dataset.sheet.Sheet.Line;

/** Holds a score file's rows against its job file. */
public final class RowCheck {
  private final ScoreFile file;
  private final Sheet sheet;
  private final List<Pair> pairs = new ArrayList<>();
  private final History history;

  /**
   * Reads the rows' names.
   *
   * @throws org.madworkbench.io.InputException if there are rows, and no columns for those
   */
  public RowCheck(ScoreFile file) {
    this.file = file;
    sheet = file.sheet();
    if (!sheet.lines().isEmpty()) {
      int reference = sheet.require(Role.REFERENCE);
      int distorted = sheet.require(Role.DISTORTED);
      sheet.lines().forEach(l -> pairs.add(new Pair(l.cell(reference), l.cell(distorted))));
    }
    String folder = file.journal().job().map(Job::folder).orElse("");
    history = new History(file.journal().entries(), pairs, folder);
  }

  List<Pair> pairs() {
    return pairs;
  }

  /** Whether the last row is short, or has no line break and nothing shows that it is whole. */
  public boolean endsInTornRow() {
    return switch (sheet.form().ending()) {
      case WHOLE -> false;
      case SHORT_ROW -> true;
      case NO_LINE_BREAK -> !isLastCellRecorded();
    };
  }

  private boolean isLastCellRecorded() {
    Pair pair = pairs.get(pairs.size() - 1);
    int last = sheet.columns().size() - 1;
    String column = sheet.columns().get(last);
    String cell = sheet.lines().get(pairs.size() - 1).cell(last);
    return history.hadInSource(pair, column, cell)
        || history.rows(pair).stream().anyMatch(row -> cell.equals(row.cells().get(column)));
  }

  /** How the rows differ from those that the job wrote, as far as the job file alone can tell. */
  Optional<String> otherPairs() {
    for (int i = 0; i < pairs.size(); i++) {
      if (history.rows(pairs.get(i)).isEmpty()) {
        return Optional.of(
            "line %s holds %s, which its job file does not"
                .formatted(sheet.lines().get(i).number(), pairs.get(i).distorted()));
      }
    }
    return history.scoredButGone().map(image -> "it lacks the row of " + image);
  }

  /** The first score that no run recorded for its pair. */
  Optional<String> otherScore() {
    List<String> metrics =
        file.journal().job().map(job -> List.of(job.metrics().split(",", -1))).orElse(List.of());
    for (String metric : metrics) {
      int column = sheet.columns().indexOf(metric);
      for (int i = 0; column >= 0 && i < pairs.size(); i++) {
        Line line = sheet.lines().get(i);
        List<Entry> rows = history.rows(pairs.get(i));
        if (!rows.isEmpty()
            && rows.stream().noneMatch(r -> Resaved.isScore(line.cell(column), r.cell(metric)))) {
          return Optional.of(
              "the %s on line %s is not the one in its job file".formatted(metric, line.number()));
        }
      }
    }
    return Optional.empty();
  }
}
