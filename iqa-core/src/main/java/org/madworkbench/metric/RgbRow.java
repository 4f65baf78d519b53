package org.madworkbench.metric;

/** Room for one row of an image. */
record RgbRow(double[] red, double[] green, double[] blue) {
  RgbRow(int width) {
    this(new double[width], new double[width], new double[width]);
  }

  void read(OpaqueImage image, int y) {
    image.readRow(y, red, green, blue);
  }

  /** The CIEDE2000 difference between the two rows' colours in column {@code x}. */
  double difference(RgbRow other, int x) {
    if (red[x] == other.red[x] && green[x] == other.green[x] && blue[x] == other.blue[x]) {
      return 0;
    }
    return Lab.ofSrgb(red[x], green[x], blue[x])
        .difference(Lab.ofSrgb(other.red[x], other.green[x], other.blue[x]));
  }
}
