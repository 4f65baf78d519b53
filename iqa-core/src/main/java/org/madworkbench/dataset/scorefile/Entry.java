package org.madworkbench.dataset.scorefile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.zip.CRC32C;
import org.madworkbench.dataset.pairs.Pair;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.metric.Note;
import org.madworkbench.score.ScoreRow;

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
