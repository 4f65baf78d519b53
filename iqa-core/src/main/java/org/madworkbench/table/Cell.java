package org.madworkbench.table;

/** One value in a table. Its kind decides quoting, escaping and alignment. */
public sealed interface Cell {
  /** No value: blank in text and CSV, {@code null} in JSON. */
  Cell EMPTY = new Empty();

  /** The value as a file holds it, before any quoting or escaping. */
  String plain();

  /** Words, which may come from a user. */
  record Text(String value) implements Cell {
    @Override
    public String plain() {
      return value;
    }
  }

  /** A count. */
  record Whole(long value) implements Cell {
    @Override
    public String plain() {
      return Long.toString(value);
    }
  }

  /** A measurement, which may be infinite. NaN is written as an empty cell. */
  record Real(double value) implements Cell {
    @Override
    public String plain() {
      return Numbers.precise(value);
    }
  }

  /** Yes or no. */
  record Flag(boolean value) implements Cell {
    @Override
    public String plain() {
      return Boolean.toString(value);
    }
  }

  /** See {@link #EMPTY}. */
  record Empty() implements Cell {
    @Override
    public String plain() {
      return "";
    }
  }
}
