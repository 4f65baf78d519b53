package org.madworkbench.app.ui.compare.model;

import org.madworkbench.app.ui.compare.view.PicturePyramid;
import org.madworkbench.image.FloatMap;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Rgb;
import org.madworkbench.parallel.Workers;

/** A picture over a background, with its exact values and ready to draw. */
record Rendition(Picture opaque, PicturePyramid pyramid) {
  static Rendition of(Picture picture, Rgb background) {
    Picture opaque = picture.over(background);
    return new Rendition(opaque, new PicturePyramid(opaque));
  }

  /** Red, green and blue of each pixel of a row. */
  double[][] row(int y) {
    double[][] rgb = new double[3][opaque.width()];
    opaque.readRow(y, rgb[0], rgb[1], rgb[2]);
    return rgb;
  }

  /** The largest of the three channels' differences, so that damage to colour alone shows too. */
  FloatMap differenceFrom(Rendition other) {
    int width = opaque.width();
    float[] values = new float[width * opaque.height()];
    new Workers()
        .forEach(
            opaque.height(),
            y -> {
              double[][] ours = row(y);
              double[][] theirs = other.row(y);
              for (int x = 0; x < width; x++) {
                double red = Math.abs(ours[0][x] - theirs[0][x]);
                double green = Math.abs(ours[1][x] - theirs[1][x]);
                double blue = Math.abs(ours[2][x] - theirs[2][x]);
                values[y * width + x] = (float) Math.max(red, Math.max(green, blue));
              }
            });
    return new FloatMap(width, opaque.height(), values);
  }
}
