package org.madworkbench.dataset.scorefile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.madworkbench.dataset.pairs.Pair;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Note;
import org.madworkbench.score.ScoreRow;
import org.madworkbench.table.Numbers;

/**
 * One row as a job file records it, and the job under which it was written.
 *
 * @param cells the score columns, and the keys that only a job file has
 */
public record Entry(Job job, Map<String, String> cells) {
  private static final String IMAGES = "images";
  private static final String SOURCE = "source";
  private static final String NOTE = "note.";

  /**
   * A row that a run has just made.
   *
   * @param images the files' fingerprints, or empty if the pair failed
   */
  public static Entry of(Job job, Map<String, String> scores, List<Note> notes, String images) {
    Map<String, String> cells = new LinkedHashMap<>(scores);
    for (int i = 0; i < notes.size(); i++) {
      cells.put(NOTE + (i + 1) + "." + notes.get(i).kind(), notes.get(i).text());
    }
    // Release 0.1.0 takes any line with this key for a score.
    if (!images.isEmpty()) {
      cells.put(IMAGES, images);
    }
    return new Entry(job, cells);
  }

  /** Those of {@code metrics} that the row's job did not ask for. */
  public List<Metric> lacking(List<Metric> metrics) {
    return metrics.stream().filter(metric -> !cells.containsKey(metric.name())).toList();
  }

  /** Whether images of the row's size are large enough for {@code metric}. */
  public boolean fits(Metric metric) {
    return metric.fits(side(ScoreRow.WIDTH), side(ScoreRow.HEIGHT));
  }

  private int side(String column) {
    return (int) Numbers.parse(cell(column)).orElse(0);
  }

  /** This row with the scores and notes that only {@code more}, a row of the same images, has. */
  public Entry completedBy(Entry more) {
    Map<String, String> scores = new LinkedHashMap<>(cells);
    more.cells.forEach(scores::putIfAbsent);
    scores.keySet().removeIf(key -> key.startsWith(NOTE));
    if (cell(ScoreRow.ENGINE).equals(JavaEngine.NAME)) {
      scores.put(ScoreRow.ENGINE, more.cell(ScoreRow.ENGINE));
    }
    // A row names one frame of an animation: that of the verdict, if it has one.
    Entry framed = more.cells.containsKey(ScoreRow.VERDICT) ? more : this;
    List<Note> notes =
        Stream.of(this, more)
            .flatMap(entry -> entry.notes().stream())
            .filter(note -> note.kind() != Note.Kind.FRAME || framed.notes().contains(note))
            .distinct()
            .sorted(Comparator.comparing(Note::kind))
            .toList();
    scores.put(ScoreRow.NOTES, notes.stream().map(Note::text).collect(Collectors.joining("; ")));
    return of(more.job, scores, notes, images());
  }

  public String cell(String column) {
    return cells.getOrDefault(column, "");
  }

  /** Whether the row holds scores, and not an error. */
  public boolean isScored() {
    return cells.containsKey(IMAGES);
  }

  /** A fingerprint of both files as they were. */
  public String images() {
    return cell(IMAGES);
  }

  /** The notes column's notes, with their kinds. */
  public List<Note> notes() {
    List<Note> notes = new ArrayList<>();
    cells.forEach(
        (key, text) -> {
          for (Note.Kind kind : Note.Kind.values()) {
            if (key.startsWith(NOTE) && key.endsWith("." + kind)) {
              notes.add(new Note(kind, text));
            }
          }
        });
    return notes;
  }

  Pair names() {
    return new Pair(cell(ScoreRow.REFERENCE), cell(ScoreRow.DISTORTED));
  }

  /** The same scores, as the row that {@code pair} has in a file of {@code today}. */
  Entry rowOf(Pair pair, Job today, List<String> sourceColumns) {
    Map<String, String> row = new LinkedHashMap<>(cells);
    row.put(ScoreRow.REFERENCE, pair.reference());
    row.put(ScoreRow.DISTORTED, pair.distorted());
    StringJoiner checksums = new StringJoiner(" ");
    for (int i = 0; i < sourceColumns.size(); i++) {
      checksums.add(checksum(sourceColumns.get(i), pair.extras().get(i)));
    }
    row.put(SOURCE, checksums.toString());
    return new Entry(today, row);
  }

  /** The {@link #checksum} of each cell that came from the source. Release 0.1.0 kept none. */
  List<String> sourceChecksums() {
    return cell(SOURCE).isEmpty() ? List.of() : List.of(cell(SOURCE).split(" ", -1));
  }

  boolean hasScoresOf(Entry other) {
    return cells.keySet().stream().allMatch(k -> k.equals(SOURCE) || cell(k).equals(other.cell(k)));
  }

  static String checksum(String column, String text) {
    CRC32C checksum = new CRC32C();
    checksum.update((Names.ofColumn(column) + '\0' + text).getBytes(UTF_8));
    return HexFormat.of().toHexDigits((int) checksum.getValue());
  }
}
