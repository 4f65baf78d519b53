package org.madworkbench.dataset.scorefile;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.madworkbench.dataset.pairs.Pair;
import org.madworkbench.dataset.pairs.PairList;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.dataset.sheet.Sheet;
import org.madworkbench.metric.Metric;
import org.madworkbench.score.ScoreRow;
import org.madworkbench.table.Cell;
import org.madworkbench.table.Numbers;
import org.madworkbench.table.Row;
import org.madworkbench.table.TableFormat;

/**
 * The columns of a score file. Rows travel as text, so that what is read is written back unchanged.
 *
 * @param numeric the columns that JSON holds as numbers
 */
public record ScoreColumns(List<String> names, Set<String> numeric) {
  private static final Set<String> WORDS =
      Set.of(
          ScoreRow.REFERENCE,
          ScoreRow.DISTORTED,
          ScoreRow.VERDICT,
          ScoreRow.ENGINE,
          ScoreRow.VERSION,
          ScoreRow.NOTES,
          ScoreRow.ERROR);

  /** Not labels such as {@code 007}, nor identifiers too long for a number to hold. */
  private static final Pattern NUMBER =
      Pattern.compile("|-?inf|-?(0|[1-9][0-9]{0,14})(\\.[0-9]+)?([eE][+-]?[0-9]{1,2})?");

  private static final Pattern WHOLE = Pattern.compile("-?[0-9]+");

  /** The score columns and the source's own. One whose name is taken gets {@code input_}. */
  public static ScoreColumns of(List<Metric> metrics, PairList source) {
    Set<String> measured = Set.copyOf(ScoreRow.columns(metrics));
    Set<String> numeric = new HashSet<>(measured);
    numeric.removeAll(WORDS);
    List<String> own = new ArrayList<>();
    Set<String> taken = new HashSet<>(measured);
    source.extraColumns().forEach(name -> taken.add(Names.ofColumn(name)));
    for (int i = 0; i < source.extraColumns().size(); i++) {
      int column = i;
      String name = source.extraColumns().get(column);
      if (measured.contains(Names.ofColumn(name))) {
        do {
          name = "input_" + name;
        } while (!taken.add(Names.ofColumn(name)));
      }
      own.add(name);
      if (areNumbers(source.pairs().stream().map(Pair::extras).map(c -> c.get(column)).toList())) {
        numeric.add(name);
      }
    }
    return new ScoreColumns(ScoreRow.columns(metrics, own), Set.copyOf(numeric));
  }

  /** The cells under the score columns, with a pair's own cells in their place among them. */
  public List<String> cells(List<String> scores, Pair pair) {
    List<String> cells = new ArrayList<>(scores);
    cells.addAll(firstOfSource(), pair.extras());
    return cells;
  }

  /** The row that {@code entry} records for {@code pair}. */
  public List<String> cells(Entry entry, Pair pair) {
    List<String> cells = new ArrayList<>(names.stream().map(entry::cell).toList());
    cells.set(names.indexOf(ScoreRow.REFERENCE), pair.reference());
    cells.set(names.indexOf(ScoreRow.DISTORTED), pair.distorted());
    Collections.copy(cells.subList(firstOfSource(), cells.size()), pair.extras());
    return cells;
  }

  /** The columns that hold a pair's own cells. */
  List<String> ofSource(Pair pair) {
    return names.subList(firstOfSource(), firstOfSource() + pair.extras().size());
  }

  private int firstOfSource() {
    return names.indexOf(ScoreRow.ERROR) + 1;
  }

  /** The columns of a table that was read. */
  public static ScoreColumns of(Sheet sheet) {
    Set<String> numeric = new HashSet<>();
    for (int column = 0; column < sheet.columns().size(); column++) {
      String name = sheet.columns().get(column);
      if (!WORDS.contains(name) && areNumbers(sheet.cells(column))) {
        numeric.add(name);
      }
    }
    return new ScoreColumns(sheet.columns(), Set.copyOf(numeric));
  }

  /** The cells, ready to be written in {@code format}. */
  public Row row(List<String> cells, TableFormat format) {
    Row row = new Row();
    for (int i = 0; i < names.size(); i++) {
      String name = names.get(i);
      boolean number = format != TableFormat.CSV && numeric.contains(name);
      row.put(name, number ? number(cells.get(i)) : new Cell.Text(cells.get(i)));
    }
    return row;
  }

  private static boolean areNumbers(List<String> cells) {
    return cells.stream().allMatch(cell -> NUMBER.matcher(cell).matches());
  }

  private static Cell number(String text) {
    if (text.isEmpty()) {
      return Cell.EMPTY;
    }
    return WHOLE.matcher(text).matches()
        ? new Cell.Whole(Long.parseLong(text))
        : new Cell.Real(Numbers.parse(text).orElse(Double.NaN));
  }
}
