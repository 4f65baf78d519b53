package org.madworkbench.vector;

/**
 * An unscaled DFT of any length, of all the {@link Lanes} of a list of elements at once. It works
 * in the caller's <i>slots</i>, an array of {@link #slots()} elements or more. The first of them
 * holds zeros, and is never written.
 */
final class LaneTransform {
  private final Step[] steps;
  private final int[] outputs;
  private final int slots;

  LaneTransform(int length) {
    Planner plan = new Planner(length);
    steps = plan.steps.toArray(Step[]::new);
    outputs = plan.outputs;
    slots = plan.slots();
  }

  int slots() {
    return slots;
  }

  /** The slot in which point {@code index} must be before a run. */
  static int input(int index) {
    return index + 1;
  }

  /** The slot in which a run leaves bin {@code k} of the forward transform. */
  int forwardOutput(int k) {
    return outputs[k];
  }

  /** The same of the inverse, which is the forward transform read backwards. */
  int inverseOutput(int index) {
    return outputs[index == 0 ? 0 : outputs.length - index];
  }

  void run(double[][] slots, int lanes) {
    for (Step step : steps) {
      take(step, slots, lanes);
    }
  }

  private static void take(Step step, double[][] slots, int lanes) {
    double[] a = slots[step.a()];
    double[] b = slots[step.b()];
    switch (step.kind()) {
      case BUTTERFLY -> Lanes.butterfly(a, b, step.p(), step.q(), lanes);
      case QUARTER_TURNS -> Lanes.quarterTurns(a, b, lanes);
      case MULTIPLY -> Lanes.multiply(a, step.p(), step.q(), lanes);
      case THIRDS -> Lanes.thirds(a, b, slots[step.c()], lanes);
      case COMBINE ->
          Lanes.combine(
              a,
              b,
              step.p(),
              slots[step.c()],
              step.q(),
              slots[step.d()],
              step.r(),
              slots[step.e()],
              lanes);
    }
  }
}
