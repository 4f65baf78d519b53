package org.madworkbench.mad;

/** The parts of a pair's time. An engine reports those that it has. */
public enum Stage {
  PLANNING("Planning"),
  UPLOAD("Upload"),
  DETECTION("Detection"),
  FILTERING("Filtering"),
  STATISTICS("Block statistics"),
  POOLING("Pooling"),
  /** All of the {@code opencl} engine's stages, which it times apart only when asked for maps. */
  DEVICE("On the device"),
  /** What the {@code opencl} engine did again, because single precision could have been wrong. */
  REDONE("Again in double");

  private final String label;

  Stage(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }
}
