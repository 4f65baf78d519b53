package org.madworkbench.score;

import java.util.List;
import java.util.function.Function;
import org.madworkbench.image.Luma;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Rgb;
import org.madworkbench.metric.OpaqueImage;

/** One side of a pair, whatever it came from, with the name that messages call it by. */
record Input(
    String name,
    int width,
    int height,
    boolean transparent,
    List<String> notes,
    Function<Rgb, OpaqueImage> over) {

  static Input of(Picture picture, String name) {
    return new Input(
        name,
        picture.width(),
        picture.height(),
        picture.hasTransparency(),
        picture.notes(),
        background -> OpaqueImage.of(picture, background));
  }

  static Input of(Luma luma, String name) {
    return new Input(
        name, luma.width(), luma.height(), false, List.of(), background -> OpaqueImage.of(luma));
  }

  String size() {
    return width + "x" + height;
  }
}
