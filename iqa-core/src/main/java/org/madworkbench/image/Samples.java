package org.madworkbench.image;

/** An array of samples kept at the depth of their file, and seen on the scale 0..255. */
sealed interface Samples {
  int length();

  double at(int index);

  /** Stores the nearest value that this depth can hold. */
  void set(int index, double value);

  /** New zero samples of the same depth. */
  Samples blank(int length);

  /** New zero samples for values computed from these: 8-bit for 8-bit, else nearly 16 or more. */
  default Samples blankResult(int length) {
    return blank(length);
  }

  /**
   * Copies {@code count} pixels that lie {@code step} samples apart, and the first {@code channels}
   * samples of each, next to one another in {@code target}, which has the same depth.
   */
  void copyPixels(int from, int step, Samples target, int to, int channels, int count);

  /** What kind of samples these are, for a note. */
  String depth();

  /** These samples as {@link Bytes} if they hold only 8-bit values, else unchanged. */
  Samples narrowed();

  /** Unsigned, 0..255. */
  record Bytes(byte[] values) implements Samples {
    @Override
    public int length() {
      return values.length;
    }

    @Override
    public double at(int index) {
      return values[index] & 0xFF;
    }

    @Override
    public void set(int index, double value) {
      values[index] = (byte) (int) (value + 0.5);
    }

    @Override
    public Samples blank(int length) {
      return new Bytes(new byte[length]);
    }

    @Override
    public void copyPixels(int from, int step, Samples target, int to, int channels, int count) {
      byte[] copies = ((Bytes) target).values;
      for (int c = 0; c < channels; c++) {
        for (int i = 0; i < count; i++) {
          copies[to + i * channels + c] = values[from + i * step + c];
        }
      }
    }

    @Override
    public String depth() {
      return "8-bit samples";
    }

    @Override
    public Samples narrowed() {
      return this;
    }
  }

  /** Unsigned, 0..{@code maximum}. */
  record Shorts(short[] values, int maximum) implements Samples {
    /** From 10 bits up, an image cannot fall on the 8-bit levels by chance. */
    private static final int ROOMY_MAXIMUM = 1000;

    @Override
    public int length() {
      return values.length;
    }

    @Override
    public double at(int index) {
      return (values[index] & 0xFFFF) * 255.0 / maximum;
    }

    @Override
    public void set(int index, double value) {
      values[index] = (short) (int) (value * maximum / 255 + 0.5);
    }

    @Override
    public Samples blank(int length) {
      return new Shorts(new short[length], maximum);
    }

    @Override
    public void copyPixels(int from, int step, Samples target, int to, int channels, int count) {
      short[] copies = ((Shorts) target).values;
      for (int c = 0; c < channels; c++) {
        for (int i = 0; i < count; i++) {
          copies[to + i * channels + c] = values[from + i * step + c];
        }
      }
    }

    @Override
    public String depth() {
      return Integer.bitCount(maximum + 1) == 1
          ? Integer.bitCount(maximum) + "-bit samples"
          : "samples up to " + maximum;
    }

    /** A multiple of the maximum, so that every stored value stays exact. */
    @Override
    public Samples blankResult(int length) {
      return new Shorts(new short[length], 0xFFFF / maximum * maximum);
    }

    @Override
    public Samples narrowed() {
      // One more than the 8-bit value that each stored value stands for, or 0.
      short[] levels = new short[maximum + 1];
      for (int level = 0; level <= 255; level++) {
        if (maximum >= ROOMY_MAXIMUM || level * maximum % 255 == 0) {
          levels[(level * maximum + 127) / 255] = (short) (level + 1);
        }
      }
      for (short value : values) {
        if (levels[value & 0xFFFF] == 0) {
          return this;
        }
      }
      byte[] narrow = new byte[values.length];
      for (int i = 0; i < narrow.length; i++) {
        narrow[i] = (byte) (levels[values[i] & 0xFFFF] - 1);
      }
      return new Bytes(narrow);
    }
  }

  /** 0..1. */
  record Floats(float[] values) implements Samples {
    /** A few roundings of a float near 255: writers reach level / 255 by different routes. */
    private static final double ROUNDING = 5e-5;

    @Override
    public int length() {
      return values.length;
    }

    @Override
    public double at(int index) {
      return values[index] * 255.0;
    }

    @Override
    public void set(int index, double value) {
      values[index] = (float) (value / 255);
    }

    @Override
    public Samples blank(int length) {
      return new Floats(new float[length]);
    }

    @Override
    public void copyPixels(int from, int step, Samples target, int to, int channels, int count) {
      float[] copies = ((Floats) target).values;
      for (int c = 0; c < channels; c++) {
        for (int i = 0; i < count; i++) {
          copies[to + i * channels + c] = values[from + i * step + c];
        }
      }
    }

    @Override
    public String depth() {
      return "high-precision samples";
    }

    @Override
    public Samples narrowed() {
      for (int i = 0; i < values.length; i++) {
        if (Math.abs(at(i) - Math.rint(at(i))) > ROUNDING) {
          return this;
        }
      }
      Samples narrow = new Bytes(new byte[values.length]);
      for (int i = 0; i < values.length; i++) {
        narrow.set(i, at(i));
      }
      return narrow;
    }
  }
}
