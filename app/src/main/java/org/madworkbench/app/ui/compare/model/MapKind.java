package org.madworkbench.app.ui.compare.model;

/** What can be drawn over, or in place of, the distorted image. */
public enum MapKind {
  NONE("Picture", "The picture, with no map"),
  DETECTION("Detection", "Where the damage rises above the threshold of visibility"),
  APPEARANCE("Appearance", "Where texture has changed"),
  DIFFERENCE("Difference", "The largest absolute difference of red, green and blue"),
  SUBBANDS("Subbands", "The log-Gabor responses that the appearance stage compares");

  private final String label;
  private final String description;

  MapKind(String label, String description) {
    this.label = label;
    this.description = description;
  }

  public String label() {
    return label;
  }

  public String description() {
    return description;
  }
}
