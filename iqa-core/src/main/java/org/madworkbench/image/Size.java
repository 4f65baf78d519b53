package org.madworkbench.image;

import java.util.Locale;

/** The size that a header claims, before anything has checked it. */
record Size(long width, long height) {
  double pixels() {
    return (double) width * height;
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%dx%d (%.1f megapixels)", width, height, pixels() / 1e6);
  }
}
