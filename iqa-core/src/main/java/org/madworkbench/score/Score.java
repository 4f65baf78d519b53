package org.madworkbench.score;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.madworkbench.image.FloatMap;
import org.madworkbench.image.Rgb;
import org.madworkbench.io.InputException;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.mad.MadResult;
import org.madworkbench.metric.Finding;
import org.madworkbench.metric.MadMeter;
import org.madworkbench.metric.MapType;
import org.madworkbench.metric.Measurement;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Note;

/**
 * Everything that was measured for one pair.
 *
 * @param metrics those that were asked for, parts included. One that the images are too small for
 *     has no measurement.
 * @param measurements of those metrics, and of the ones that they are derived from
 * @param background what transparent pixels were seen over for the verdict or, without one, for MAD
 * @param typedNotes conversions that were applied, and anything else that the user should know
 * @param moment where in an animation the verdict and the maps come from. Each other value is that
 *     of its own metric's worst frame.
 */
public record Score(
    int width,
    int height,
    List<Metric> metrics,
    Map<Metric, Measurement> measurements,
    Rgb background,
    List<Note> typedNotes,
    Moment moment) {

  public Score {
    metrics = List.copyOf(metrics);
    measurements = Collections.unmodifiableMap(new LinkedHashMap<>(measurements));
    typedNotes = List.copyOf(typedNotes);
  }

  /** Of two still images. */
  public Score(
      int width,
      int height,
      List<Metric> metrics,
      Map<Metric, Measurement> measurements,
      Rgb background,
      List<Note> typedNotes) {
    this(width, height, metrics, measurements, background, typedNotes, Moment.START);
  }

  /** The value of each of the {@link #metrics} that was measured, in their order. */
  public Map<Metric, Double> values() {
    Map<Metric, Double> values = new LinkedHashMap<>();
    metrics.forEach(metric -> find(metric).ifPresent(value -> values.put(metric, value)));
    return Collections.unmodifiableMap(values);
  }

  /** One metric's value, if it was measured. */
  public OptionalDouble find(Metric metric) {
    Measurement measurement = measurements.get(metric);
    return measurement == null
        ? OptionalDouble.empty()
        : OptionalDouble.of(measurement.value(metric));
  }

  /**
   * One metric's value.
   *
   * @throws InputException if the images are too small for it
   * @throws IllegalArgumentException if the scorer was not asked for it
   */
  public double value(Metric metric) {
    if (metrics.contains(metric) && !metric.fits(width, height)) {
      throw new InputException(
          "the images are too small: " + width + "x" + height + ", and " + Comparison.need(metric));
    }
    return find(metric)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    metric + " was not measured, only " + values().keySet()));
  }

  /** The MAD index: 0 means no visible distortion of the luma, and higher is worse. */
  public double mad() {
    return value(Metrics.MAD);
  }

  /** The verdict, which metric decided it and where, if {@link Metrics#DAMAGE} was measured. */
  public Optional<Finding> finding() {
    return Optional.ofNullable(measurements.get(Metrics.DAMAGE)).map(Finding::of);
  }

  /** The verdict's word, such as "slight"; empty if {@link Metrics#DAMAGE} was not measured. */
  public String verdict() {
    return finding().map(found -> found.verdict().word()).orElse("");
  }

  /** MAD's stages, blend weight, timings and any maps, if it was measured. */
  public Optional<MadResult> madResult() {
    return Optional.ofNullable(measurements.get(Metrics.MAD)).map(MadMeter::toResult);
  }

  /** The maps of every metric that was measured, if the scorer was asked for maps. */
  public Map<MapType, FloatMap> maps() {
    Map<MapType, FloatMap> maps = new LinkedHashMap<>();
    for (Metric metric : Metrics.withParts(measurements.keySet())) {
      Measurement measurement = measurements.get(metric);
      if (measurement != null) {
        metric.maps().forEach(type -> maps.computeIfAbsent(type, measurement.maps()::get));
      }
    }
    return maps;
  }

  /** The same without the maps, which take four bytes a pixel each. */
  public Score withoutMaps() {
    Map<Metric, Measurement> light = new LinkedHashMap<>(measurements);
    light.replaceAll((metric, measurement) -> measurement.withMaps(Map.of()));
    return new Score(width, height, metrics, light, background, typedNotes, moment);
  }

  /** The engine that measured MAD or, if that is {@code java} or none, any other that did work. */
  public String engine() {
    return Stream.concat(
            Stream.ofNullable(measurements.get(Metrics.MAD)), measurements.values().stream())
        .map(Measurement::engine)
        .filter(name -> !name.equals(JavaEngine.NAME))
        .findFirst()
        .orElse(JavaEngine.NAME);
  }

  /** The text of each of the {@link #typedNotes}. */
  public List<String> notes() {
    return typedNotes.stream().map(Note::text).toList();
  }

  /** The notes that a view needs if it shows the {@link #finding}, which has the local fault. */
  public List<String> notesBesideFinding() {
    return typedNotes.stream()
        .filter(note -> note.kind() != Note.Kind.LOCAL_FAULT)
        .map(Note::text)
        .toList();
  }

  /** The bits per pixel of a file of this many bytes that holds the distorted image. */
  public double bitsPerPixel(long bytes) {
    return 8.0 * bytes / width / height;
  }
}
