package org.madworkbench.score;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.madworkbench.image.Rgb;
import org.madworkbench.mad.MadResult;
import org.madworkbench.metric.MadBand;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;

/**
 * Everything that was measured for one pair.
 *
 * @param values by metric, in column order, parts included
 * @param madResult the stages, blend weight, timings and any maps, if MAD was asked for
 * @param colourDamage the mean CIEDE2000, present when the colours visibly differ and MAD, which
 *     sees only luma, does not already call the damage strong. Show it wherever MAD is shown.
 * @param background what transparent pixels were seen over for {@code madResult}
 * @param notes conversions that were applied, and anything else that the user should know
 */
public record Score(
    int width,
    int height,
    Map<Metric, Double> values,
    Optional<MadResult> madResult,
    OptionalDouble colourDamage,
    Rgb background,
    List<String> notes) {

  public Score {
    values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
    notes = List.copyOf(notes);
  }

  /**
   * One metric's value.
   *
   * @throws IllegalArgumentException if the scorer was not asked for it
   */
  public double value(Metric metric) {
    Double value = values.get(metric);
    if (value == null) {
      throw new IllegalArgumentException(metric + " was not measured, only " + values.keySet());
    }
    return value;
  }

  /** The MAD index: 0 means no visible distortion of the luma, and higher is worse. */
  public double mad() {
    return value(Metrics.MAD);
  }

  /** MAD's band, or "colour damage" where the band alone would make the image sound too good. */
  public String verdict() {
    MadBand band = MadBand.of(mad());
    if (colourDamage.isEmpty()) {
      return band.word();
    }
    return band == MadBand.IMPERCEPTIBLE ? "colour damage" : band.word() + " + colour damage";
  }

  /** The one of the {@link #notes} that states the {@link #colourDamage}, if there is any. */
  public Optional<String> colourNote() {
    if (colourDamage.isEmpty()) {
      return Optional.empty();
    }
    String difference = Metrics.DELTA_E.format(colourDamage.getAsDouble());
    return Optional.of(
        "colour damage that MAD does not see: mean CIEDE2000 (delta_e) " + difference);
  }

  /** The other notes, for a view that shows the colour difference in a place of its own. */
  public List<String> notesBesideColour() {
    List<String> others = new ArrayList<>(notes);
    colourNote().ifPresent(others::remove);
    return others;
  }

  /** The bits per pixel of a file of this many bytes that holds the distorted image. */
  public double bitsPerPixel(long bytes) {
    return 8.0 * bytes / width / height;
  }
}
