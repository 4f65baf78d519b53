package org.madworkbench.kernels.variant;

import static java.util.stream.Collectors.joining;

/** What the tuner may change about a variant. A variant ignores the knobs that it does not have. */
public record Settings(int groupSize, int vectorWidth, int unroll, int subbandsPerLaunch) {
  public Settings with(Knob knob, int value) {
    return new Settings(
        knob == Knob.GROUP_SIZE ? value : groupSize,
        knob == Knob.VECTOR_WIDTH ? value : vectorWidth,
        knob == Knob.UNROLL ? value : unroll,
        knob == Knob.SUBBANDS_PER_LAUNCH ? value : subbandsPerLaunch);
  }

  /** As in {@code group=128 vector=1 unroll=8 subbands=2}. */
  @Override
  public String toString() {
    return Knob.ALL.stream().map(knob -> knob.key() + "=" + knob.of(this)).collect(joining(" "));
  }
}
