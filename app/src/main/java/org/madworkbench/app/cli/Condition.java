package org.madworkbench.app.cli;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.madworkbench.metric.Level;
import org.madworkbench.metric.Metric;
import org.madworkbench.score.Score;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** A test of one score, as {@code --fail-if} takes it. */
record Condition(Level level, boolean above, boolean orEqual) {

  Metric metric() {
    return level.metric();
  }

  boolean holdsFor(Score score) {
    int place = level.place(score.value(metric()));
    return place == 0 ? orEqual : (place > 0) == above;
  }

  @Override
  public String toString() {
    return metric().name() + (above ? ">" : "<") + (orEqual ? "=" : "") + level.text();
  }

  /** Reads text such as {@code damage > slight}, {@code mad>40} or {@code ssim <= 0.9}. */
  static final class Parser implements ITypeConverter<Condition> {
    private static final Pattern FORM = Pattern.compile("([^<>]+)([<>])(=?)(.+)");

    @Override
    public Condition convert(String text) {
      Matcher parts = FORM.matcher(text);
      try {
        Optional<Level> level =
            parts.matches() ? Level.parse(parts.group(1), parts.group(4)) : Optional.empty();
        if (level.isEmpty()) {
          throw new TypeConversionException(
              "'"
                  + text
                  + "' is not a condition such as \"damage > slight\" or \"mad > 40\", which the shell needs in quotes");
        }
        return new Condition(level.get(), parts.group(2).equals(">"), !parts.group(3).isEmpty());
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(e.getMessage());
      }
    }
  }
}
