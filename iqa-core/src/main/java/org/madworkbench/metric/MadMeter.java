package org.madworkbench.metric;

import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.madworkbench.image.Luma;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.MadMaps;
import org.madworkbench.mad.MadResult;
import org.madworkbench.mad.MadScores;
import org.madworkbench.mad.PreparedReference;
import org.madworkbench.mad.Stage;

/** MAD on a {@link MadEngine}, which stays the caller's to close. */
public final class MadMeter implements Meter {
  private final MadEngine engine;
  private volatile @Nullable PreparedReference prepared;

  public MadMeter(MadEngine engine) {
    this.engine = engine;
  }

  @Override
  public void prepare(OpaqueImage reference) {
    prepared = engine.prepare(reference.luma());
  }

  @Override
  public Measurement measure(ImagePair pair) {
    Luma distorted = pair.distorted().luma();
    PreparedReference reference = prepared;
    return toMeasurement(
        reference != null
            ? reference.score(distorted, pair.detail())
            : engine.score(pair.reference().luma(), distorted, pair.detail()));
  }

  @Override
  public void close() {
    PreparedReference reference = prepared;
    if (reference != null) {
      reference.close();
    }
  }

  private static Measurement toMeasurement(MadResult result) {
    Duration time = Duration.ZERO;
    for (Map.Entry<Stage, Duration> stage : result.timings().entrySet()) {
      time = stage.getKey() == Stage.PLANNING ? time : time.plus(stage.getValue());
    }
    return new Measurement(
        Map.of(
            Metrics.MAD, result.mad(),
            Metrics.MAD_DETECTION, result.scores().detection(),
            Metrics.MAD_APPEARANCE, result.scores().appearance()),
        result
            .maps()
            .map(
                maps ->
                    Map.of(
                        Metrics.DETECTION_MAP,
                        maps.detection(),
                        Metrics.APPEARANCE_MAP,
                        maps.appearance()))
            .orElse(Map.of()),
        Optional.empty(),
        time,
        result.timings(),
        result.engine(),
        result.notes().stream().map(text -> new Note(Note.Kind.ENGINE, text)).toList());
  }

  /** A measurement of MAD, in the terms of {@link MadEngine}. */
  public static MadResult toResult(Measurement mad) {
    return new MadResult(
        new MadScores(mad.value(Metrics.MAD_DETECTION), mad.value(Metrics.MAD_APPEARANCE)),
        Optional.ofNullable(mad.maps().get(Metrics.DETECTION_MAP))
            .map(
                detection ->
                    new MadMaps(
                        detection, Objects.requireNonNull(mad.maps().get(Metrics.APPEARANCE_MAP)))),
        mad.stages(),
        mad.engine(),
        mad.notes().stream().map(Note::text).toList());
  }
}
