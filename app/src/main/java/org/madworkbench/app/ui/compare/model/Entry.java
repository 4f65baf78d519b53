package org.madworkbench.app.ui.compare.model;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.awt.Dimension;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.madworkbench.app.ui.compare.view.MapPyramid;
import org.madworkbench.maps.MapScale;
import org.madworkbench.metric.Finding;
import org.madworkbench.metric.Metric;
import org.madworkbench.score.Score;
import org.madworkbench.score.ScoreRow;
import org.madworkbench.table.Numbers;
import org.madworkbench.table.Row;

/**
 * One distorted image of the list. When its source changes, what was measured before stays on show
 * until the new result is in, so name, size, score and picture always belong together.
 */
public final class Entry {
  private final Map<MapKind, MapScale> scales = new HashMap<>();
  private Source source;
  private Source shown;
  private long bytes;
  private @Nullable Score score;
  private @Nullable Score unfinished;
  private @Nullable String error;
  private @Nullable Visuals visuals;
  private boolean outdated;
  private boolean sharesItsName;
  private Sizes sizes = Sizes.EQUAL;
  private Dimension size = new Dimension();

  /** Whether the user has agreed to a scaled reference for it. */
  boolean mayScale;

  /** Whether it is in the queue for work, or being worked on. */
  boolean wanted = true;

  /** Whether the next candidate from the quality panel will replace it. */
  boolean preview;

  Entry(Source source) {
    this.source = source;
    shown = source;
  }

  /** The image that the size, score and picture belong to. */
  public Source source() {
    return shown;
  }

  /** Its name, with its folder if another entry has the same name. */
  public String label() {
    return sharesItsName && shown instanceof Source.OnDisk onDisk
        ? onDisk.nameInFolder()
        : shown.name();
  }

  /** Lets each entry know whether its name alone tells it from the others. */
  static void tellApart(List<Entry> entries) {
    Map<String, Long> counts =
        entries.stream().collect(groupingBy(entry -> entry.shown.name(), counting()));
    entries.forEach(entry -> entry.sharesItsName = counts.getOrDefault(entry.shown.name(), 0L) > 1);
  }

  /** The size of its file; 0 if that is unknown, or if it never was one. */
  public long bytes() {
    return bytes;
  }

  public Sizes sizes() {
    return sizes;
  }

  /** Its width and height, which are 0 until it has been read. */
  public Dimension size() {
    return new Dimension(size);
  }

  /** Its file size and its verdict as far as they are known, such as "18.4 kB · slight". */
  public String summary() {
    return (bytes > 0 ? Numbers.fileSize(bytes) + " · " : "")
        + (sizes.allowScoring() ? status() : size.width + " × " + size.height)
        + (sizes == Sizes.SCALED ? " · against scaled reference" : "");
  }

  /** Its score, once every metric is in. */
  public Optional<Score> score() {
    return Optional.ofNullable(score);
  }

  /** Its score or, while it is being scored, the metrics that are in. */
  public Optional<Score> scoreSoFar() {
    return score().or(() -> Optional.ofNullable(unfinished));
  }

  /** One metric's value, or NaN if that is not known. */
  public double value(Metric metric) {
    return scoreSoFar().map(known -> known.find(metric).orElse(Double.NaN)).orElse(Double.NaN);
  }

  public Optional<Finding> finding() {
    return scoreSoFar().flatMap(Score::finding);
  }

  public Optional<String> error() {
    return Optional.ofNullable(error);
  }

  public boolean isPreview() {
    return preview;
  }

  /** The verdict on the damage, or why there is none. */
  public String status() {
    if (finding().isPresent()) {
      return finding().get().verdict().word();
    }
    if (score != null) {
      return "too small to judge";
    }
    if (error != null) {
      return sizes.allowScoring() ? "cannot be scored" : "another size";
    }
    return isCancelled() ? "not scored" : "scoring…";
  }

  /** Whether it has no result, and none is coming. */
  public boolean isCancelled() {
    return score == null && error == null && !wanted;
  }

  /** Empty until it is scored, and while memory is needed for other entries. */
  public Optional<MapPyramid> map(MapKind kind) {
    return visuals().map(held -> held.maps().get(kind));
  }

  public boolean hasAllMaps() {
    return map(MapKind.DIFFERENCE).isPresent();
  }

  /** Whether showing it in full takes work, which is so again once its pictures have been freed. */
  boolean needsWork() {
    return sizes.allowScoring() ? error == null && !hasAllMaps() : visuals == null;
  }

  Optional<Visuals> visuals() {
    return Optional.ofNullable(visuals);
  }

  Optional<MapScale> scale(MapKind kind) {
    return Optional.ofNullable(scales.get(kind));
  }

  Source newestSource() {
    return source;
  }

  /** The decoded image, if it need not be read again. */
  Optional<Source.Content> reusableContent() {
    return outdated ? Optional.empty() : visuals().map(Visuals::content);
  }

  boolean hasCurrentScore() {
    return score != null && !outdated;
  }

  Row toRow(String reference) {
    return score != null && !outdated
        ? ScoreRow.of(reference, shown.location(), bytes, score)
        : ScoreRow.failed(reference, source.location(), error().orElse("not scored"));
  }

  /** Queues it to be read afresh from {@code newSource}, which may be the same file. */
  void replace(Source newSource) {
    source = newSource;
    outdated = true;
    wanted = true;
    error = null;
  }

  /** The picture is ready, and the score is not. */
  void decoded(Visuals pictures) {
    if (outdated || error != null) {
      clear();
    }
    show(pictures);
  }

  /** Some of the metrics are ready. It must have been {@link #decoded}. */
  void advanced(Analyst.Result soFar) {
    show(soFar.visuals());
    unfinished = soFar.score();
  }

  void scored(Analyst.Result result) {
    show(result.visuals());
    score = result.score();
    unfinished = null;
    error = null;
    // A newer candidate may have arrived meanwhile.
    outdated = !shown.equals(source);
    wanted = outdated;
  }

  void unscored(Analyst.Unscored outcome) {
    failed(outcome.reason());
    show(outcome.visuals());
  }

  void failed(String message) {
    clear();
    error = message;
    wanted = false;
  }

  /** Takes it out of the queue. A score of something that has changed since must not stay. */
  void cancel() {
    if (outdated) {
      clear();
    }
    unfinished = null;
    wanted = false;
  }

  void dropVisuals() {
    visuals = null;
  }

  void clear() {
    shown = source;
    bytes = 0;
    sizes = Sizes.EQUAL;
    size = new Dimension();
    score = null;
    unfinished = null;
    error = null;
    visuals = null;
    outdated = false;
    scales.clear();
  }

  private void show(Visuals pictures) {
    visuals = pictures;
    shown = pictures.content().source();
    bytes = pictures.content().bytes();
    sizes = pictures.sizes();
    size = pictures.distorted().pyramid().size();
    pictures.maps().forEach((kind, map) -> scales.put(kind, map.scale()));
  }
}
