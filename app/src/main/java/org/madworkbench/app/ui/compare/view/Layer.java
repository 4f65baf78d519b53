package org.madworkbench.app.ui.compare.view;

import org.jspecify.annotations.Nullable;
import org.madworkbench.maps.MapScale;

/** One side of the comparison. Without a picture, the title stands alone in its place. */
public record Layer(String title, @Nullable PicturePyramid picture, @Nullable Colouring colouring) {
  /**
   * A map in colour.
   *
   * @param overlay whether the picture shows through it
   */
  public record Colouring(String name, MapPyramid map, MapScale scale, boolean overlay) {}

  public static Layer message(String text) {
    return new Layer(text, null, null);
  }
}
