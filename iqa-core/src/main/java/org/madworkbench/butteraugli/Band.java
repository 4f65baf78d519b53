package org.madworkbench.butteraugli;

/** The ten bands of spatial frequency into which an image is split. */
public enum Band {
  LOW_X,
  LOW_Y,
  LOW_B,
  MIDDLE_X,
  MIDDLE_Y,
  MIDDLE_B,
  HIGH_X,
  HIGH_Y,
  TOP_X,
  TOP_Y
}
