package org.madworkbench.dataset.scorefile;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.madworkbench.dataset.pairs.Pair;
import org.madworkbench.dataset.sheet.Decimals;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.dataset.sheet.Role;
import org.madworkbench.dataset.sheet.Sheet;
import org.madworkbench.io.InputException;
import org.madworkbench.io.Remedy;
import org.madworkbench.score.ScoreRow;

/**
 * Score files joined into the one that a single run would have written.
 *
 * @param notes what a user should know of the result
 */
public record Merge(ScoreFile merged, List<String> notes) {
  /**
   * Puts shards in their order, and whole files in the order given.
   *
   * @throws InputException at a gap, an overlap, a row that its job did not write, or files that
   *     were scored differently
   */
  public static Merge of(List<Path> paths) {
    List<ScoreFile> files = ScoreFile.withoutJobFiles(paths).stream().map(ScoreFile::read).toList();
    requireSameSettings(files);
    Map<String, List<ScoreFile>> byJob = new LinkedHashMap<>();
    for (ScoreFile file : files) {
      String pairs = file.journal().job().map(Job::pairs).orElse("");
      byJob.computeIfAbsent(pairs, unused -> new ArrayList<>()).add(file);
    }
    List<String> notes = new ArrayList<>();
    List<ScoreFile> ordered = new ArrayList<>();
    byJob.forEach(
        (pairs, parts) -> {
          if (pairs.isEmpty()) {
            parts.forEach(Merge::requireWholeLastRow);
            notes.add(
                "no job file lies beside "
                    + String.join(", ", parts.stream().map(p -> p.path().toString()).toList())
                    + ", so missing rows cannot be found, and the order is the one given");
          } else {
            parts.sort(
                Comparator.comparing((ScoreFile part) -> job(part).skipped())
                    .thenComparing(part -> job(part).count()));
            requireWhole(parts, byJob.size() > 1);
            requireTheJobsRows(parts);
          }
          ordered.addAll(parts);
        });
    Sheet sheet = stack(ordered);
    requireNoOverlap(ordered);
    long failed = failedRows(sheet);
    if (failed > 0) {
      notes.add(Names.counted(failed, "row") + " with an error in place of scores");
    }
    ScoreFile first = ordered.get(0);
    Journal journal =
        new Journal(
            first.journal().job().filter(job -> byJob.size() == 1).map(Job::whole),
            ordered.stream().flatMap(part -> part.journal().entries().stream()).toList());
    return new Merge(new ScoreFile(first.path(), sheet, journal), notes);
  }

  private static Job job(ScoreFile file) {
    return file.journal().job().orElseThrow();
  }

  private static void requireSameSettings(List<ScoreFile> files) {
    List<ScoreFile> known = files.stream().filter(f -> f.journal().job().isPresent()).toList();
    for (ScoreFile file : known) {
      Optional<String> unlike = job(file).settingUnlike(job(known.get(0)));
      if (unlike.isPresent()) {
        throw new InputException(
            file.path() + " was scored with " + unlike.get() + " like " + known.get(0).path());
      }
    }
  }

  /** The parts of one job must cover each of its pairs exactly once. */
  private static void requireWhole(List<ScoreFile> parts, boolean amongOthers) {
    List<String> problems = new ArrayList<>();
    Job first = job(parts.get(0));
    ScoreFile previous = parts.get(0);
    int covered = 0;
    Remedy remedy = Remedy.NONE;
    for (ScoreFile part : parts) {
      Job job = job(part);
      int rows = part.sheet().lines().size();
      boolean torn = new RowCheck(part).endsInTornRow();
      if (job.skipped() > covered) {
        problems.add(gap(covered, job.skipped(), first));
      } else if (job.skipped() < covered && job.count() > 0) {
        problems.add(
            "overlap: " + previous.path() + " and " + part.path() + " hold the same pairs");
      }
      if (rows != job.count() || torn) {
        problems.add(
            (rows > job.count() ? "overlap: " : "gap: ")
                + (part.path() + " has " + (torn ? rows - 1 : rows))
                + (" of its " + job.count() + " rows"));
        remedy = rows > job.count() ? remedy : Remedy.RESUME;
      }
      covered = Math.max(covered, job.skipped() + job.count());
      previous = part;
    }
    if (covered < first.total()) {
      problems.add(gap(covered, first.total(), first));
    }
    if (!problems.isEmpty()) {
      throw new InputException(
          String.join("; ", problems)
              + (amongOthers ? " (the files do not all have job files for one list of pairs)" : ""),
          remedy);
    }
  }

  private static void requireWholeLastRow(ScoreFile file) {
    if (new RowCheck(file).endsInTornRow()) {
      List<Sheet.Line> lines = file.sheet().lines();
      throw file.sheet()
          .problem(
              lines.get(lines.size() - 1),
              "the last row is cut off; a whole one has every cell and ends in a line break");
    }
  }

  /** The job's digest vouches for all names at once. Rows that were sorted need their entries. */
  private static void requireTheJobsRows(List<ScoreFile> parts) {
    List<RowCheck> checks = parts.stream().map(RowCheck::new).toList();
    List<Pair> pairs = checks.stream().flatMap(check -> check.pairs().stream()).toList();
    boolean rightPairs = Job.digest(pairs).equals(job(parts.get(0)).pairs());
    for (int i = 0; i < parts.size(); i++) {
      RowCheck check = checks.get(i);
      Optional<String> fault =
          (rightPairs ? Optional.<String>empty() : check.otherPairs()).or(check::otherScore);
      if (fault.isPresent()) {
        throw parts
            .get(i)
            .sheet()
            .problem(
                fault.get() + "; move the file aside, since its job file can rebuild it",
                Remedy.RESUME);
      }
    }
  }

  private static String gap(int from, int to, Job job) {
    String pairs = "gap: no file holds pairs " + (from + 1) + " to " + to + " of " + job.total();
    Shard any = job.shard();
    List<String> missing =
        IntStream.rangeClosed(1, any.of())
            .mapToObj(number -> new Shard(number, any.of()))
            .filter(shard -> shard.start(job.total()) >= from && shard.end(job.total()) <= to)
            .filter(shard -> shard.start(job.total()) < shard.end(job.total()))
            .map(Shard::toString)
            .toList();
    return missing.isEmpty() ? pairs : pairs + " (shard " + String.join(", ", missing) + ")";
  }

  private static Sheet stack(List<ScoreFile> files) {
    // JSON with no rows has no columns either.
    List<Sheet> sheets =
        files.stream().map(ScoreFile::sheet).filter(sheet -> !sheet.columns().isEmpty()).toList();
    if (sheets.isEmpty()) {
      throw files.get(0).sheet().problem("has no rows");
    }
    Sheet first = sheets.get(0);
    List<Sheet.Line> lines = new ArrayList<>();
    for (Sheet sheet : sheets) {
      if (!sheet.columns().equals(first.columns())) {
        throw sheet.problem("its columns are not those of " + first.source());
      }
      lines.addAll(Decimals.withPoints(sheet).lines());
    }
    return new Sheet(first.source(), first.columns(), lines);
  }

  /** Shards of one job may repeat a pair, if their manifest does. Other files may not. */
  private static void requireNoOverlap(List<ScoreFile> files) {
    Map<List<String>, Integer> seenIn = new HashMap<>();
    for (int i = 0; i < files.size(); i++) {
      Sheet sheet = files.get(i).sheet();
      if (sheet.lines().isEmpty()) {
        continue;
      }
      int reference = sheet.require(Role.REFERENCE);
      int distorted = sheet.require(Role.DISTORTED);
      for (Sheet.Line line : sheet.lines()) {
        Integer other = seenIn.put(List.of(line.cell(reference), line.cell(distorted)), i);
        if (other != null && other != i && !areOneJob(files.get(other), files.get(i))) {
          throw new InputException(
              "overlap: %s and %s both hold %s"
                  .formatted(files.get(other).path(), sheet.source(), line.cell(distorted)));
        }
      }
    }
  }

  private static boolean areOneJob(ScoreFile one, ScoreFile other) {
    Optional<String> pairs = one.journal().job().map(Job::pairs);
    return pairs.isPresent() && pairs.equals(other.journal().job().map(Job::pairs));
  }

  private static long failedRows(Sheet sheet) {
    int error = sheet.columns().indexOf(ScoreRow.ERROR);
    return error < 0 ? 0 : sheet.cells(error).stream().filter(cell -> !cell.isEmpty()).count();
  }
}
