package org.madworkbench.dataset.scorefile;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.madworkbench.dataset.sheet.JsonSheets;
import org.madworkbench.score.ScoreRow;
import org.madworkbench.table.JsonRows;
import org.madworkbench.table.Row;

/**
 * What a job file says. It has one flat JSON object to a line: a {@link Job} whenever a run starts,
 * and an {@link Entry} for each row as soon as it is known, in any order. Torn lines, unknown lines
 * and unknown keys are passed over.
 *
 * @param job the latest
 */
public record Journal(Optional<Job> job, List<Entry> entries) {
  static final Journal EMPTY = new Journal(Optional.empty(), List.of());

  static Journal parse(String text) {
    Optional<Job> job = Optional.empty();
    List<Entry> entries = new ArrayList<>();
    for (String line : text.lines().toList()) {
      Map<String, String> fields = JsonSheets.object(line).orElse(Map.of());
      if (job.isPresent() && fields.containsKey(ScoreRow.DISTORTED)) {
        entries.add(new Entry(job.get(), fields));
      } else {
        Optional<Job> earlier = job;
        job = Job.of(fields).or(() -> earlier);
      }
    }
    return new Journal(job, entries);
  }

  static String line(Job job) {
    return line(job.toRow());
  }

  static String line(Entry entry) {
    Row row = new Row();
    entry.cells().forEach(row::put);
    return line(row);
  }

  private static String line(Row row) {
    return JsonRows.object(row.columns(), row) + "\n";
  }
}
