package org.madworkbench.app.ui.compare.view;

import org.jspecify.annotations.Nullable;
import org.madworkbench.maps.MapScale;

/**
 * One image of the comparison. Without a picture, the title stands alone in its place.
 *
 * @param exposure how many times the picture's light is doubled on the screen
 */
public record Layer(
    String title, @Nullable PicturePyramid picture, @Nullable Colouring colouring, int exposure) {
  /**
   * A map in colour.
   *
   * @param overlay whether the picture shows through it
   */
  public record Colouring(String name, MapPyramid map, MapScale scale, boolean overlay) {}

  /** As bright as it is stored. */
  public Layer(String title, @Nullable PicturePyramid picture, @Nullable Colouring colouring) {
    this(title, picture, colouring, 0);
  }

  public static Layer message(String text) {
    return new Layer(text, null, null);
  }
}
