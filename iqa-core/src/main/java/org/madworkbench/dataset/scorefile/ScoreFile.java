package org.madworkbench.dataset.scorefile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.madworkbench.dataset.pairs.ImageFinder;
import org.madworkbench.dataset.sheet.Header;
import org.madworkbench.dataset.sheet.Role;
import org.madworkbench.dataset.sheet.Sheet;
import org.madworkbench.dataset.sheet.Sheets;
import org.madworkbench.io.FileErrors;
import org.madworkbench.io.OutputException;
import org.madworkbench.io.Remedy;
import org.madworkbench.table.Row;
import org.madworkbench.table.Table;
import org.madworkbench.table.TableFormat;

/** A score file that has been read, with what its job file says, if it has one. */
public record ScoreFile(Path path, Sheet sheet, Journal journal) {
  private static final Pattern COMPANION =
      Pattern.compile(
          "("
              + Pattern.quote(JobFile.EXTENSION)
              + "|"
              + Pattern.quote(SavedFile.COPY)
              + "[0-9]+)$");

  /**
   * Reads a score file, also one that a spreadsheet has saved again.
   *
   * @throws org.madworkbench.io.InputException if it is unreadable or names no pairs
   */
  public static ScoreFile read(Path path) {
    return derivedFrom(path, Sheets.read(path, Header.PAIRS));
  }

  /** Whether a job file lies beside {@code path}, as it does beside every file that a run wrote. */
  public static boolean hasJobFile(Path path) {
    return JobFile.existsFor(path);
  }

  /** The job that last wrote {@code path}, if its job file is there. */
  public static Optional<Job> jobOf(Path path) {
    return hasJobFile(path) ? JobFile.read(path).job() : Optional.empty();
  }

  /**
   * The files without the job files and copies that a pattern such as {@code parts/*} sweeps up.
   */
  public static List<Path> withoutJobFiles(List<Path> files) {
    Set<String> names = files.stream().map(Path::toString).collect(Collectors.toSet());
    return files.stream()
        .filter(
            file -> {
              Matcher companion = COMPANION.matcher(file.toString());
              return !companion.find() || !names.contains(companion.replaceFirst(""));
            })
        .toList();
  }

  /**
   * Deletes a score file and its job file.
   *
   * @throws OutputException if a run is writing them
   */
  public static void delete(Path path) {
    try {
      Path scoreFile;
      try (JobFile jobFile = JobFile.claim(path)) {
        scoreFile = jobFile.scoreFile();
        Files.deleteIfExists(scoreFile);
      }
      Files.deleteIfExists(JobFile.beside(scoreFile));
    } catch (IOException e) {
      throw FileErrors.cannotWrite(path, e);
    }
  }

  /**
   * The format that the name asks for.
   *
   * @throws OutputException if it asks for none
   */
  public static TableFormat format(Path path) {
    return TableFormat.ofFile(path)
        .orElseThrow(() -> new OutputException(path + ": the name must end in .csv or .json"));
  }

  /** Finds the images where they were when scored or, if that folder is gone, beside the file. */
  public ImageFinder images() {
    Path beside = Objects.requireNonNull(path.toAbsolutePath().getParent());
    Path base = journal.job().flatMap(ScoreFile::existingFolder).orElse(beside);
    List<String> names =
        sheet.lines().isEmpty()
            ? List.of()
            : Stream.of(Role.REFERENCE, Role.DISTORTED)
                .flatMap(role -> sheet.cells(sheet.require(role)).stream())
                .toList();
    return ImageFinder.adaptedTo(base, names);
  }

  private static Optional<Path> existingFolder(Job job) {
    try {
      return Optional.of(Path.of(job.folder())).filter(Files::isDirectory);
    } catch (InvalidPathException fromAnotherSystem) {
      return Optional.empty();
    }
  }

  /** Rows that were scored for {@code original}, or read from it, with its job. */
  public static ScoreFile derivedFrom(Path original, Sheet rows) {
    return new ScoreFile(original, rows, JobFile.read(original));
  }

  /** Writes the rows to {@code output}, whole or not at all, and the job file beside it. */
  public void saveAs(Path output, IfExists ifExists) {
    format(output);
    ifExists.check(output, Remedy.OVERWRITE);
    try (JobFile jobFile = JobFile.claim(output)) {
      ifExists.check(output, Remedy.OVERWRITE);
      save(sheet, jobFile.scoreFile());
      jobFile.clear();
      if (journal.job().isPresent()) {
        jobFile.begin(journal.job().get(), false);
        jobFile.append(journal.entries().stream().map(Journal::line).collect(Collectors.joining()));
      }
    }
  }

  static void save(Sheet sheet, Path file) {
    TableFormat format = format(file);
    ScoreColumns columns = ScoreColumns.of(sheet);
    List<Row> rows = sheet.lines().stream().map(line -> columns.row(line.cells(), format)).toList();
    new Table(columns.names(), rows).save(file, format);
  }
}
