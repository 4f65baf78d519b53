package org.madworkbench.kernels.variant;

import java.util.List;

/** One of the {@link Settings}. */
public enum Knob {
  GROUP_SIZE("group", "Work-group size"),
  VECTOR_WIDTH("vector", "Vector width"),
  UNROLL("unroll", "Unroll factor"),
  SUBBANDS_PER_LAUNCH("subbands", "Subbands per launch");

  public static final List<Knob> ALL = List.of(values());

  private final String key;
  private final String label;

  Knob(String key, String label) {
    this.key = key;
    this.label = label;
  }

  /** Its name in tables and in the tuning file. */
  public String key() {
    return key;
  }

  public String label() {
    return label;
  }

  public int of(Settings settings) {
    return switch (this) {
      case GROUP_SIZE -> settings.groupSize();
      case VECTOR_WIDTH -> settings.vectorWidth();
      case UNROLL -> settings.unroll();
      case SUBBANDS_PER_LAUNCH -> settings.subbandsPerLaunch();
    };
  }
}
