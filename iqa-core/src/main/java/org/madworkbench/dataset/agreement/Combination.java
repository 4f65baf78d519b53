package org.madworkbench.dataset.agreement;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.madworkbench.dataset.scorefile.Job;
import org.madworkbench.dataset.scorefile.RowCheck;
import org.madworkbench.dataset.scorefile.ScoreFile;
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

/**
 * The files given to an evaluation, as one table. Files with the same columns, such as shards, are
 * stacked. A file with other columns, such as ratings or another program's scores, lends them to
 * the rows with the same distorted image.
 */
public record Combination(Sheet sheet, List<String> notes) {
  /**
   * Reads and combines {@code files}.
   *
   * @param rating the column of ratings, if it has an unusual name
   */
  public static Combination read(List<Path> files, Optional<String> rating) {
    Role rated = rating.map(Role::of).orElse(Role.RATING);
    String ratings = "a column of ratings (" + String.join(", ", rated.names()) + ")";
    boolean alone = files.size() == 1;
    Header header =
        new Header(
            alone ? ratings : "a column to join it by (distorted), or " + ratings,
            cells -> cells.size() > 1 && (rated.isAmong(cells) || Role.DISTORTED.isAmong(cells)),
            alone ? Remedy.NAME_THE_RATINGS : Remedy.NONE);
    List<String> notes = new ArrayList<>();
    List<ScoreFile> read = files.stream().map(file -> read(file, header, notes)).toList();
    notes.addAll(unfinishedJobs(read));
    Map<Set<String>, List<ScoreFile>> byColumns = new LinkedHashMap<>();
    for (ScoreFile file : read) {
      if (!file.sheet().lines().isEmpty() || alone) {
        byColumns.computeIfAbsent(keys(file.sheet()), unused -> new ArrayList<>()).add(file);
      }
    }
    List<Sheet> stacks = new ArrayList<>();
    for (List<ScoreFile> alike : byColumns.values()) {
      RatingScales.check(alike, rated).ifPresent(notes::add);
      stacks.add(stack(alike.stream().map(ScoreFile::sheet).toList(), notes));
    }
    if (stacks.isEmpty()) {
      throw new InputException(files.get(0) + ": has no rows");
    }
    if (stacks.size() == 1) {
      return new Combination(stacks.get(0), notes);
    }
    for (Sheet stack : stacks) {
      if (!Role.DISTORTED.isAmong(stack.columns())) {
        throw Mismatch.noImageColumn(stack, stacks.get(stack.equals(stacks.get(0)) ? 1 : 0));
      }
    }
    Join join = new Join(stacks.get(0));
    stacks.stream().skip(1).forEach(other -> notes.add(join.add(other)));
    return new Combination(join.sheet(), notes);
  }

  private static ScoreFile read(Path path, Header header, List<String> notes) {
    ScoreFile file = ScoreFile.derivedFrom(path, Sheets.read(path, header));
    Sheet sheet = file.sheet();
    // Only a run's file is known to have had whole lines.
    if (file.journal().job().isPresent()
        && Header.PAIRS.test().test(sheet.columns())
        && new RowCheck(file).endsInTornRow()) {
      int last = sheet.lines().size() - 1;
      notes.add(
          path + ": left out line " + sheet.lines().get(last).number() + ", which is cut off");
      sheet = sheet.withLines(sheet.lines().subList(0, last));
    }
    return new ScoreFile(
        path, Totals.remove(Decimals.withPoints(sheet), notes::add), file.journal());
  }

  /** A note on each job of which the files hold only a part. */
  private static List<String> unfinishedJobs(List<ScoreFile> files) {
    Map<List<String>, List<ScoreFile>> byJob = new LinkedHashMap<>();
    for (ScoreFile file : files) {
      file.journal()
          .job()
          .map(job -> List.of(job.pairs(), job.metrics()))
          .ifPresent(job -> byJob.computeIfAbsent(job, unused -> new ArrayList<>()).add(file));
    }
    List<String> notes = new ArrayList<>();
    for (List<ScoreFile> parts : byJob.values()) {
      // Shards may be given twice, or overlap.
      BitSet held = new BitSet();
      int total = 0;
      for (ScoreFile part : parts) {
        Job job = part.journal().job().orElseThrow();
        held.set(job.skipped(), job.skipped() + Math.min(job.count(), part.sheet().lines().size()));
        total = job.total();
      }
      if (held.cardinality() < total) {
        notes.add(
            "%s: the job is unfinished or not all here; the figures cover %s of its %s pairs"
                .formatted(parts.get(0).path(), held.cardinality(), total));
      }
    }
    return notes;
  }

  private static Set<String> keys(Sheet sheet) {
    return sheet.columns().stream().map(Names::ofColumn).collect(Collectors.toSet());
  }

  private static Sheet stack(List<Sheet> sheets, List<String> notes) {
    Sheet first = sheets.get(0);
    if (sheets.size() == 1) {
      return first;
    }
    // Only rows that name their image can be told from a coincidence.
    boolean named = Role.DISTORTED.isAmong(first.columns());
    Set<List<String>> seen = new HashSet<>();
    List<Line> lines = new ArrayList<>();
    for (Sheet sheet : sheets) {
      List<Integer> order = first.columns().stream().map(c -> sheet.require(Role.of(c))).toList();
      List<Line> fresh =
          sheet.lines().stream()
              .map(line -> new Line(line.number(), order.stream().map(line::cell).toList()))
              .filter(line -> !named || !seen.contains(line.cells()))
              .toList();
      fresh.forEach(line -> seen.add(line.cells()));
      lines.addAll(fresh);
      int repeated = sheet.lines().size() - fresh.size();
      if (repeated > 0) {
        notes.add(
            sheet.source() + ": left out " + Names.counted(repeated, "row") + " already read");
      }
    }
    return new Sheet(first.source(), first.columns(), lines);
  }
}
