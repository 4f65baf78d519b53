package org.madworkbench.app.ui.compare.model;

/** How the size of a distorted image stands to that of the reference. */
public enum Sizes {
  EQUAL,
  /**
   * It has the reference's shape, and is scored against a reference that was scaled to its size.
   */
  SCALED,
  /** It has the reference's shape, and is not scored unless the user asks for that. */
  SCALABLE,
  /** It can only be viewed. */
  UNLIKE;

  public boolean allowScoring() {
    return this == EQUAL || this == SCALED;
  }
}
