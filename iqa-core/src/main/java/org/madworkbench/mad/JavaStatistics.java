package org.madworkbench.mad;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.madworkbench.parallel.Workers;

/** Block statistics in Java, with the subbands dealt out among a workspace's lanes. */
final class JavaStatistics implements StatisticsStage {
  @Override
  public void measure(List<Subbands> images, StageClock clock, Receiver receiver) {
    Workspace space = images.get(0).space;
    List<List<CellStatistics>> results = new ArrayList<>();
    for (int lane = 0; lane < space.laneCount; lane++) {
      results.add(new ArrayList<>());
    }
    LongAdder filtering = new LongAdder();
    LongAdder statistics = new LongAdder();
    new Workers(space.laneCount)
        .forEachWithWorker(
            Subband.ALL.size(),
            (lane, index) -> {
              Subband subband = Subband.ALL.get(index);
              StageClock own = new StageClock();
              List<CellStatistics> measured = results.get(lane);
              for (int i = 0; i < images.size(); i++) {
                if (i == measured.size()) {
                  measured.add(CellStatistics.allocate(space.grid.cells()));
                }
                space.lane(lane).statistics(images.get(i).spectrum, subband, own, measured.get(i));
              }
              receiver.accept(subband, measured);
              own.lap(Stage.STATISTICS);
              filtering.add(own.times().getOrDefault(Stage.FILTERING, Duration.ZERO).toNanos());
              statistics.add(own.times().getOrDefault(Stage.STATISTICS, Duration.ZERO).toNanos());
            });
    clock.lap(
        Stage.FILTERING,
        Stage.STATISTICS,
        statistics.doubleValue() / Math.max(1, filtering.sum() + statistics.sum()));
  }
}
