package org.madworkbench.sweep;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Pictures;
import org.madworkbench.io.FileErrors;
import org.madworkbench.io.FileNames;
import org.madworkbench.io.WholeFile;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.score.Score;
import org.madworkbench.score.ScoreRow;
import org.madworkbench.table.Numbers;
import org.madworkbench.table.Row;

/**
 * A reference encoded at one quality.
 *
 * @param score of that file, decoded again
 */
public record Trial(Encoded file, Score score) {
  public static final String ENCODE_MS = "encode_ms";

  public Codec codec() {
    return file.codec();
  }

  public int quality() {
    return file.quality();
  }

  /** The whole file; nothing may change it. */
  public byte[] content() {
    return file.content();
  }

  public long bytes() {
    return file.bytes();
  }

  /** Such as "JPEG quality 75". */
  public String label() {
    return file.label();
  }

  /** Its label and size, then its verdict with MAD beside it, and its scores by these metrics. */
  public String describe(List<Metric> metrics) {
    List<String> parts = new ArrayList<>(List.of(label(), Numbers.fileSize(bytes())));
    Set<Metric> shown = new LinkedHashSet<>();
    if (score.finding().isPresent()) {
      parts.add(score.verdict() + " damage");
      shown.add(Metrics.MAD);
    }
    shown.addAll(metrics);
    shown.remove(Metrics.DAMAGE);
    shown.forEach(
        metric -> score.find(metric).ifPresent(value -> parts.add(metric.describe(value))));
    return String.join(", ", parts);
  }

  /** The picture that was scored. A trial does not keep it, so that a whole sweep stays small. */
  public Picture decode() {
    return Pictures.decode(content(), label());
  }

  /** The columns of a {@link #row}, with a caller's {@code further} ones after {@code quality}. */
  public static List<String> columns(List<Metric> metrics, String... further) {
    List<String> own =
        Stream.concat(Stream.of(Encoded.CODEC, Encoded.QUALITY), Stream.of(further)).toList();
    return Stream.concat(
            ScoreRow.columns(metrics, own).stream(), Stream.of(Encoded.SETTINGS, ENCODE_MS))
        .toList();
  }

  /** A score row that also says how the file was made. */
  public Row row(String reference, String distorted) {
    return ScoreRow.of(reference, distorted, bytes(), score)
        .putAll(file.cells())
        .put(ENCODE_MS, file.isOriginal() ? Double.NaN : file.time().toNanos() / 1e6);
  }

  /** Such as {@code photo-q75.jpg} for {@code photo.png}. */
  public String fileName(Path original) {
    return fileName(original, "");
  }

  /**
   * Saves the file in {@code folder} under its {@link #fileName}, with a number added if another
   * file has that name. Nothing is ever replaced, least of all the original.
   *
   * @return where the file is
   */
  public Path saveIn(Path folder, Path original) {
    for (int copy = 1; ; copy++) {
      Path file = folder.resolve(fileName(original, copy == 1 ? "" : "-" + copy));
      if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
        WholeFile.write(file, out -> out.write(content()));
        return file;
      }
      if (isSavedAs(file)) {
        return file;
      }
    }
  }

  private boolean isSavedAs(Path file) {
    try {
      return Files.isRegularFile(file)
          && Files.size(file) == bytes()
          && Arrays.equals(Files.readAllBytes(file), content());
    } catch (IOException e) {
      throw FileErrors.cannotWrite(file, e);
    }
  }

  private String fileName(Path original, String suffix) {
    String stem = FileNames.stem(String.valueOf(original.getFileName()));
    return file.stem(stem) + suffix + "." + codec().extension();
  }
}
