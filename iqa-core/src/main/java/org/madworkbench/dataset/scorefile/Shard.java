package org.madworkbench.dataset.scorefile;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One of several equal parts of a job, counted from 1. Each is a run of neighbouring pairs, which
 * mostly keeps a reference on one machine.
 */
public record Shard(int number, int of) {
  public static final Shard WHOLE = new Shard(1, 1);

  private static final Pattern WRITTEN = Pattern.compile("([0-9]{1,6})/([0-9]{1,6})");

  public Shard {
    if (number < 1 || number > of) {
      throw new IllegalArgumentException(
          "there is no shard " + number + "/" + of + ": K runs from 1 to N");
    }
  }

  /**
   * Reads {@code K/N}.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public static Shard parse(String text) {
    Matcher parts = WRITTEN.matcher(text.strip());
    if (!parts.matches()) {
      throw new IllegalArgumentException("'" + text + "' is not K/N, such as 2/8");
    }
    return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
  }

  /** The index of its first pair among {@code total}. */
  public int start(int total) {
    return (int) ((long) total * (number - 1) / of);
  }

  /** The index after its last pair. */
  public int end(int total) {
    return (int) ((long) total * number / of);
  }

  @Override
  public String toString() {
    return number + "/" + of;
  }
}
