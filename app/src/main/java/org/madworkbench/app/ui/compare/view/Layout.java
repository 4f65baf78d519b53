package org.madworkbench.app.ui.compare.view;

/** How the reference and the distorted image share the canvas. */
public enum Layout {
  SIDE_BY_SIDE("Side by Side", "S", "Both images, moving together"),
  WIPE("Wipe", "W", "The reference left of a line that you drag, the distorted image right of it"),
  FLICKER("Flicker", "F", "The two images in turn, in the same place"),
  SINGLE("Single", "G", "The distorted image or its map alone"),
  GRID("Grid", "R", "Up to four images, moving together. Ctrl+click rows to choose them");

  private final String label;
  private final String key;
  private final String description;

  Layout(String label, String key, String description) {
    this.label = label;
    this.key = key;
    this.description = description;
  }

  public String label() {
    return label;
  }

  public String key() {
    return key;
  }

  public String description() {
    return description;
  }
}
