package org.madworkbench.mad;

/** How much an engine hands back. Maps cost memory and, on a device, a download. */
public enum Detail {
  SCORES,
  MAPS
}
