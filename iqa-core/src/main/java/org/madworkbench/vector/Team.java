package org.madworkbench.vector;

import java.util.concurrent.atomic.LongAdder;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.parallel.Workers;

/** Some threads, and the plane in which they transform one image at a time. Nothing is scaled. */
final class Team {
  /**
   * Writes {@code count} pixels of row {@code y}, from column {@code left}, as an element's lanes.
   */
  interface PixelSource {
    void read(int y, int left, int count, double[] element);
  }

  /** Writes column {@code kx} of one panel of a spectrum, filtered, to {@code element}. */
  interface FilteredSource {
    void read(Member member, int panel, int kx, double[] element);
  }

  /** Takes the pixels of one strip of cells, on the thread of the member that is passed. */
  interface StripSink {
    /** Lane i of {@code element} is pixel {@code (4 (first cell + i) + column, y)}. */
    void accept(Member member, int y, int column, double[] element, int lanes);

    void finish(Member member, Layout.Strip cells);
  }

  /** One thread's buffers. */
  final class Member {
    final TileSums first = new TileSums(layout.grid.tileRows());
    final double[][] gains = Lanes.elements(2);
    private final LaneTransform.Worker alongX = layout.alongX.worker();
    private final LaneTransform.Worker alongY = layout.alongY.worker();
    private final double[][] column = Lanes.elements(layout.grid.height());
    private @Nullable TileSums second;

    /** Only detection needs two sets of sums. */
    TileSums second() {
      if (second == null) {
        second = new TileSums(layout.grid.tileRows());
      }
      return second;
    }
  }

  private final Layout layout;
  private final Workers workers;
  private final Member[] members;

  /** The time that its threads spent in sinks, and in all, since these were last reset. */
  final LongAdder sinkNanos = new LongAdder();

  final LongAdder nanos = new LongAdder();

  Team(Layout layout, Workers workers) {
    this.layout = layout;
    this.workers = workers;
    members = new Member[workers.threads()];
  }

  /** Fills {@code spectrum} with the 2-D transform of the source. */
  void forward(PixelSource source, double[][][] spectrum) {
    forEach(
        layout.pixelStrips.size(),
        (member, index) -> {
          Layout.Strip strip = layout.pixelStrips.get(index);
          member.alongY.forward(
              member.column,
              strip.count(),
              (y, element) -> source.read(y, strip.first(), strip.count(), element));
          for (int panel = 0; panel < spectrum.length; panel++) {
            Lanes.transpose(
                layout.panels.get(panel).binsOf(member.column),
                new Lanes.Run(spectrum[panel], strip.first(), 1, strip.count()));
          }
        });
    forEach(
        spectrum.length,
        (member, panel) ->
            member.alongX.forward(
                spectrum[panel], layout.panels.get(panel).count(), LaneTransform.Loader.NONE));
  }

  /**
   * Transforms a filtered spectrum back through {@code plane}, and hands its pixels to the sink.
   */
  void inverse(FilteredSource source, double[][][] plane, StripSink sink) {
    forEach(
        plane.length,
        (member, panel) ->
            member.alongX.inverse(
                plane[panel],
                layout.panels.get(panel).count(),
                (kx, element) -> source.read(member, panel, kx, element)));
    forEach(
        layout.cellStrips.size(),
        (member, index) -> inverseStrip(member, plane, layout.cellStrips.get(index), sink));
  }

  /** Every fourth column at a time, so that the pixels of a tile all come in the same lane. */
  private void inverseStrip(Member member, double[][][] plane, Layout.Strip cells, StripSink sink) {
    int lanes = cells.count() + Layout.OVERLAP;
    for (int column = 0; column < CellGrid.STEP; column++) {
      for (int panel = 0; panel < plane.length; panel++) {
        Lanes.transpose(
            new Lanes.Run(
                plane[panel], CellGrid.STEP * cells.first() + column, CellGrid.STEP, lanes),
            layout.panels.get(panel).binsOf(member.column));
      }
      member.alongY.inverse(member.column, lanes, LaneTransform.Loader.NONE);
      long start = System.nanoTime();
      for (int y = 0; y < CellGrid.STEP * layout.grid.tileRows(); y++) {
        sink.accept(member, y, column, member.column[y], lanes);
      }
      if (column == CellGrid.STEP - 1) {
        sink.finish(member, cells);
      }
      sinkNanos.add(System.nanoTime() - start);
    }
  }

  private void forEach(int count, ObjIntConsumer<Member> body) {
    workers.forEachWithWorker(
        count,
        (worker, index) -> {
          long start = System.nanoTime();
          if (members[worker] == null) {
            members[worker] = new Member();
          }
          body.accept(members[worker], index);
          nanos.add(System.nanoTime() - start);
        });
  }
}
