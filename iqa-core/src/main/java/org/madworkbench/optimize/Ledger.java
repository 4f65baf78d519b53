package org.madworkbench.optimize;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.madworkbench.dataset.sheet.JsonSheets;
import org.madworkbench.io.FileErrors;
import org.madworkbench.io.OutputException;
import org.madworkbench.metric.Metrics;
import org.madworkbench.score.ScoreRow;
import org.madworkbench.sweep.Encoded;
import org.madworkbench.table.Cell;
import org.madworkbench.table.JsonRows;
import org.madworkbench.table.Numbers;
import org.madworkbench.table.Row;

/**
 * The record, in the output folder, of what was written there. It only grows, by a line of JSON at
 * a time, and a file is entered before it is written, so no interruption leaves one unaccounted
 * for. It names no path outside that folder. Threads may share it; another process is refused.
 */
final class Ledger implements AutoCloseable {
  static final String NAME = ".iqa-optimize";

  // A line with these two claims a file.
  private static final String FILE = "file";
  private static final String FILE_HASH = "file_sha256";

  // A line with these and the cells of a row says what became of a source.
  private static final String SOURCE = "source";
  private static final String RECIPE = "recipe";
  private static final String RESULT = "result";
  private static final String RESULT_HASH = "result_sha256";

  private static final Set<String> TEXT_COLUMNS =
      Set.of(
          ScoreRow.VERDICT,
          ScoreRow.ENGINE,
          ScoreRow.VERSION,
          ScoreRow.NOTES,
          ScoreRow.ERROR,
          Encoded.CODEC,
          Encoded.SETTINGS);

  /**
   * What became of a source.
   *
   * @param recipe a hash of the source and of everything else that decides the result
   * @param file its name in the output folder
   */
  record Result(String recipe, String file, String hash, Row row) {}

  private record Claim(String file, String hash) {}

  private final Path path;
  private final RandomAccessFile lines;
  private final Set<Claim> claims = new HashSet<>();
  private final Map<String, Result> results = new HashMap<>();

  private Ledger(Path path, RandomAccessFile lines) {
    this.path = path;
    this.lines = lines;
  }

  /** Creates the folder if need be, or throws {@link OutputException}. */
  static Ledger open(Path folder) {
    Path path = folder.resolve(NAME);
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      // This gives the system's own reason if it cannot be written.
      Files.newOutputStream(path, StandardOpenOption.CREATE, StandardOpenOption.APPEND).close();
      Ledger ledger = new Ledger(path, new RandomAccessFile(path.toFile(), "rw"));
      try {
        ledger.load();
        return ledger;
      } catch (IOException | OverlappingFileLockException e) {
        ledger.close();
        throw e;
      }
    } catch (OverlappingFileLockException busy) {
      throw new OutputException(
          "cannot write " + folder + ": another run is optimizing into it", busy);
    } catch (IOException e) {
      throw FileErrors.cannotWrite(folder, e);
    }
  }

  /** The files that runs into {@code folder} have written, if there were any. It takes no lock. */
  static Set<Path> writtenIn(Path folder) {
    Path path = folder.resolve(NAME);
    try {
      return !Files.isRegularFile(path)
          ? Set.of()
          : new String(Files.readAllBytes(path), StandardCharsets.UTF_8)
              .lines()
              .flatMap(line -> JsonSheets.object(line).stream())
              .flatMap(fields -> Stream.ofNullable(fields.get(FILE)))
              .map(folder::resolve)
              .collect(Collectors.toSet());
    } catch (IOException e) {
      throw FileErrors.cannotRead(path, e);
    }
  }

  static String hash(byte[] content) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every JVM has SHA-256", e);
    }
  }

  private void load() throws IOException {
    if (lines.getChannel().tryLock() == null) {
      throw new OverlappingFileLockException();
    }
    byte[] content = new byte[Math.toIntExact(lines.length())];
    lines.readFully(content);
    String text = new String(content, StandardCharsets.UTF_8);
    // A line that was cut off is no whole object.
    text.lines().flatMap(line -> JsonSheets.object(line).stream()).forEach(this::take);
    if (!text.isEmpty() && !text.endsWith("\n")) {
      lines.write('\n');
    }
  }

  private void take(Map<String, String> fields) {
    UnaryOperator<String> field = key -> fields.getOrDefault(key, "");
    if (fields.containsKey(FILE)) {
      claims.add(new Claim(field.apply(FILE), field.apply(FILE_HASH)));
      return;
    }
    Row row = new Row();
    fields.forEach((column, text) -> row.put(column, cell(column, text)));
    results.put(
        field.apply(SOURCE),
        new Result(field.apply(RECIPE), field.apply(RESULT), field.apply(RESULT_HASH), row));
  }

  private static Cell cell(String column, String text) {
    if (TEXT_COLUMNS.contains(column)) {
      return new Cell.Text(text);
    }
    OptionalDouble number = Numbers.parse(text);
    if (number.isEmpty()) {
      return Cell.EMPTY;
    }
    return Metrics.named(column).isEmpty() && text.matches("\\d{1,18}")
        ? new Cell.Whole(Long.parseLong(text))
        : new Cell.Real(number.getAsDouble());
  }

  /** Whether a file of this name and content was written here. */
  synchronized boolean claims(String file, String hash) {
    return claims.contains(new Claim(file, hash));
  }

  /** Enters a file that is about to be written. */
  synchronized void claim(String file, String hash) {
    if (claims.add(new Claim(file, hash))) {
      append(new Row().put(FILE, file).put(FILE_HASH, hash));
    }
  }

  synchronized Optional<Result> resultOf(String source) {
    return Optional.ofNullable(results.get(source));
  }

  /** The row's two paths are left out, since they tell of this machine. */
  synchronized void record(String source, Result result) {
    Row line =
        new Row()
            .put(SOURCE, source)
            .put(RECIPE, result.recipe)
            .put(RESULT, result.file)
            .put(RESULT_HASH, result.hash);
    result.row.columns().stream()
        .filter(column -> !column.equals(ScoreRow.REFERENCE) && !column.equals(ScoreRow.DISTORTED))
        .forEach(column -> line.put(column, result.row.get(column)));
    append(line);
    results.put(source, result);
  }

  private void append(Row line) {
    try {
      lines.write((JsonRows.object(line.columns(), line) + "\n").getBytes(StandardCharsets.UTF_8));
      lines.getFD().sync();
    } catch (IOException e) {
      throw FileErrors.cannotWrite(path, e);
    }
  }

  @Override
  public void close() {
    try {
      lines.close();
    } catch (IOException e) {
      throw FileErrors.cannotWrite(path, e);
    }
  }
}
