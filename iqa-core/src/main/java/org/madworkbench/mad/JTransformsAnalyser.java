package org.madworkbench.mad;

import java.util.List;
import java.util.function.Supplier;
import org.madworkbench.image.Luma;
import org.madworkbench.parallel.Workers;

/** The reference way to analyse: one line at a time, by JTransforms. */
record JTransformsAnalyser(Workspace space, StatisticsStage stage) implements Analyser {
  record Maker(StatisticsStage stage) implements Analyser.Maker {
    @Override
    public Supplier<Analyser> plan(CellGrid grid, Workers workers) {
      FilterBank filters = new FilterBank(grid, workers);
      return () -> new JTransformsAnalyser(new Workspace(grid, filters, workers), stage);
    }

    @Override
    public void close() {
      stage.close();
    }
  }

  @Override
  public boolean roundsAsJava() {
    return true;
  }

  @Override
  public double[] visibility(Luma reference, Luma distorted) {
    return new PerceivedError(space).measure(reference, distorted);
  }

  @Override
  public void statistics(List<Luma> images, StageClock clock, StatisticsStage.Receiver receiver) {
    List<Subbands> subbands = space.analyse(images.toArray(Luma[]::new));
    clock.lap(Stage.FILTERING);
    stage.measure(subbands, clock, receiver);
  }
}
