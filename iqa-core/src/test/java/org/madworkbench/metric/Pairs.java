package org.madworkbench.metric;

import java.awt.image.BufferedImage;
import java.util.function.IntBinaryOperator;
import org.madworkbench.image.Luma;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Pictures;
import org.madworkbench.image.Rgb;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.parallel.Workers;

/** Makes small images from formulas in x and y. */
final class Pairs {
  private static final JavaEngine ENGINE = new JavaEngine();

  private Pairs() {}

  static OpaqueImage gray(int width, int height, IntBinaryOperator level) {
    byte[] samples = new byte[width * height];
    for (int i = 0; i < samples.length; i++) {
      samples[i] = (byte) level.applyAsInt(i % width, i / width);
    }
    return OpaqueImage.of(Luma.of(width, height, samples));
  }

  static OpaqueImage colour(int width, int height, IntBinaryOperator rgb) {
    return OpaqueImage.of(picture(width, height, rgb), Rgb.WHITE);
  }

  static Picture picture(int width, int height, IntBinaryOperator rgb) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    for (int i = 0; i < width * height; i++) {
      image.setRGB(i % width, i / width, rgb.applyAsInt(i % width, i / width));
    }
    return Pictures.of(image);
  }

  static ImagePair of(OpaqueImage reference, OpaqueImage distorted) {
    return of(reference, distorted, new Workers());
  }

  static ImagePair of(OpaqueImage reference, OpaqueImage distorted, Workers workers) {
    return ImagePair.on(Engine.of(ENGINE), reference, distorted, workers, Detail.SCORES);
  }
}
