package org.madworkbench.vector;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** An unscaled DFT of any length, of all the {@link Lanes} of a list of elements at once. */
final class LaneTransform {
  /** Fills an input just before its first use, so that it is in the cache for that. */
  @FunctionalInterface
  interface Loader {
    /** For inputs that are there already. */
    Loader NONE = (index, element) -> {};

    void load(int index, double[] element);
  }

  private final Step[] steps;
  private final int[] outputs;

  /** The slots that hold no output at the end. */
  private final int[] leftOver;

  LaneTransform(int length) {
    Planner plan = new Planner(length);
    steps = plan.steps.toArray(Step[]::new);
    outputs = plan.outputs;
    BitSet unused = new BitSet();
    unused.set(1, plan.slots());
    IntStream.of(outputs).forEach(unused::clear);
    leftOver = unused.stream().toArray();
  }

  /** What one thread needs to run it. */
  Worker worker() {
    return new Worker();
  }

  /**
   * Runs the transform. The result replaces the entries of the caller's array: the elements
   * themselves change places, with one another and with the worker's spare ones.
   */
  final class Worker {
    private final double[][] slots = new double[1 + outputs.length + leftOver.length][];
    private final double[][] spare = Lanes.elements(leftOver.length);

    private Worker() {
      slots[Step.ZEROS] = Lanes.elements(1)[0];
    }

    void forward(double[][] elements, int lanes, Loader loader) {
      run(elements, lanes, loader);
      Arrays.setAll(elements, k -> slots[outputs[k]]);
    }

    /** The inverse is the forward transform, read backwards. */
    void inverse(double[][] elements, int lanes, Loader loader) {
      run(elements, lanes, loader);
      Arrays.setAll(elements, k -> slots[outputs[k == 0 ? 0 : outputs.length - k]]);
    }

    private void run(double[][] elements, int lanes, Loader loader) {
      System.arraycopy(elements, 0, slots, 1, outputs.length);
      System.arraycopy(spare, 0, slots, 1 + outputs.length, spare.length);
      for (Step step : steps) {
        take(step, lanes, loader);
      }
      Arrays.setAll(spare, i -> slots[leftOver[i]]);
    }

    private void take(Step step, int lanes, Loader loader) {
      double[] a = slots[step.a()];
      switch (step.kind()) {
        case LOAD -> loader.load(step.b(), a);
        case BUTTERFLY -> Lanes.butterfly(a, slots[step.b()], step.p(), step.q(), lanes);
        case QUARTER_TURNS -> Lanes.quarterTurns(a, slots[step.b()], lanes);
        case MULTIPLY -> Lanes.multiply(a, step.p(), step.q(), lanes);
        case THIRDS -> Lanes.thirds(a, slots[step.b()], slots[step.c()], lanes);
        case COMBINE ->
            Lanes.combine(
                a,
                slots[step.b()],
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
}
