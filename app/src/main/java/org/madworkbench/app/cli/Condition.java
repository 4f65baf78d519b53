package org.madworkbench.app.cli;

import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.score.Score;
import org.madworkbench.table.Numbers;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** A test of one score, as {@code --fail-if} takes it. */
record Condition(Metric metric, boolean above, boolean orEqual, double limit) {
  boolean holdsFor(Score score) {
    double value = score.value(metric);
    return value == limit ? orEqual : (value > limit) == above;
  }

  @Override
  public String toString() {
    return metric.name() + (above ? ">" : "<") + (orEqual ? "=" : "") + Numbers.precise(limit);
  }

  /** Reads text such as {@code mad>40} or {@code ssim <= 0.9}. */
  static final class Parser implements ITypeConverter<Condition> {
    private static final Pattern FORM = Pattern.compile("([^<>]+)([<>])(=?)(.+)");

    @Override
    public Condition convert(String text) {
      Matcher parts = FORM.matcher(text);
      OptionalDouble limit =
          parts.matches() ? Numbers.parse(parts.group(4).strip()) : OptionalDouble.empty();
      if (limit.isEmpty()) {
        throw new TypeConversionException(
            "'" + text + "' is not a condition such as 'mad>40', which the shell needs in quotes");
      }
      try {
        return new Condition(
            Metrics.require(parts.group(1)),
            parts.group(2).equals(">"),
            !parts.group(3).isEmpty(),
            limit.getAsDouble());
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(e.getMessage());
      }
    }
  }
}
