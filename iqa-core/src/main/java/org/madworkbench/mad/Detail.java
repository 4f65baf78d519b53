package org.madworkbench.mad;

/** How much an engine hands back. Maps cost memory and, on a device, a download. */
public enum Detail {
  SCORES,
  MAPS,
  /**
   * Maps to look at, whose values need be right only to the colour that they are shown in. A device
   * makes those several times as quickly, and without double precision. Scores are as exact as
   * ever.
   */
  SHOWN_MAPS;

  public boolean hasMaps() {
    return this != SCORES;
  }
}
