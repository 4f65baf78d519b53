package org.madworkbench.metric;

/** Something about a score that the user should know. Programs go by its kind, not its text. */
public record Note(Kind kind, String text) {
  /** What a note is about. */
  public enum Kind {
    /** Where the damage is, if it is in one place. */
    LOCAL_FAULT,
    /** Which frames of an animation the verdict and the maps are of. */
    FRAME,
    /** A metric was left out, because the images are too small for it. */
    TOO_SMALL,
    /** What was done to an image on the way from its file. */
    CONVERSION,
    /** What transparent pixels were seen over. */
    TRANSPARENCY,
    /** Such as a device that failed and was replaced. */
    ENGINE
  }
}
