package org.madworkbench.gate;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.madworkbench.metric.Level;
import org.madworkbench.metric.Metric;

/** A test of one score. An image fails if it holds. */
public record Condition(Level level, boolean above, boolean orEqual) {
  private static final Pattern FORM = Pattern.compile("([^<>]+)([<>])(=?)(.+)");

  /**
   * Reads text such as {@code damage > slight}, {@code mad>40} or {@code ssim <= 0.9}.
   *
   * @return empty if the text has another form
   * @throws IllegalArgumentException with a message for the user, if the metric or verdict is
   *     unknown
   */
  public static Optional<Condition> parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches()) {
      return Optional.empty();
    }
    return Level.parse(parts.group(1), parts.group(4))
        .map(level -> new Condition(level, parts.group(2).equals(">"), !parts.group(3).isEmpty()));
  }

  public Metric metric() {
    return level.metric();
  }

  public boolean holdsFor(double score) {
    int place = level.place(score);
    return place == 0 ? orEqual : (place > 0) == above;
  }

  @Override
  public String toString() {
    return metric().name() + (above ? ">" : "<") + (orEqual ? "=" : "") + level.text();
  }
}
