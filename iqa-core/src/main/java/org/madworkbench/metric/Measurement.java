package org.madworkbench.metric;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.madworkbench.image.FloatMap;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.mad.Stage;

/**
 * What one run of a {@link Meter} found.
 *
 * @param values of the metric and its parts
 * @param maps empty unless they were asked for
 * @param hotspot where the damage is worst, if the metric can tell and that is one small place
 * @param time of the work itself, without planning or waiting for a device
 * @param stages the time by stage, if the engine tells stages apart
 * @param engine the name of the engine that did the work
 */
public record Measurement(
    Map<Metric, Double> values,
    Map<MapType, FloatMap> maps,
    Optional<Hotspot> hotspot,
    Duration time,
    Map<Stage, Duration> stages,
    String engine,
    List<Note> notes) {

  /** Of work in plain Java that began when {@link System#nanoTime} was {@code start}. */
  public static Measurement inJava(Map<Metric, Double> values, long start) {
    Duration time = Duration.ofNanos(System.nanoTime() - start);
    return new Measurement(
        values, Map.of(), Optional.empty(), time, Map.of(), JavaEngine.NAME, List.of());
  }

  /** The same, as the work of another engine. */
  public Measurement by(String otherEngine) {
    return new Measurement(values, maps, hotspot, time, stages, otherEngine, notes);
  }

  /** The value of the metric or of one of its parts. */
  public double value(Metric metric) {
    return Objects.requireNonNull(values.get(metric), metric.name());
  }

  /** Describes the first value of {@code metric}, parts first, that is not as Java measured it. */
  public Optional<String> differenceFrom(Measurement java, Metric metric) {
    return Stream.concat(metric.parts().stream(), Stream.of(metric))
        .filter(
            each ->
                value(each) != java.value(each)
                    && !(Math.abs(value(each) - java.value(each))
                        <= each.tolerance(java.value(each))))
        .map(
            each ->
                each
                    + " differs: "
                    + (float) value(each)
                    + ", but java has "
                    + (float) java.value(each))
        .findFirst();
  }

  public Measurement withMaps(Map<MapType, FloatMap> newMaps) {
    return new Measurement(values, newMaps, hotspot, time, stages, engine, notes);
  }

  public Measurement withHotspot(Optional<Hotspot> found) {
    return new Measurement(values, maps, found, time, stages, engine, notes);
  }

  /** The same with further notes. */
  public Measurement withNotes(List<Note> more) {
    List<Note> all = Stream.concat(notes.stream(), more.stream()).toList();
    return new Measurement(values, maps, hotspot, time, stages, engine, all);
  }
}
