package org.madworkbench.vector;

import java.util.Arrays;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.parallel.Workers;
import org.madworkbench.tile.Span;

/** Some threads, which transform one plane at a time. Nothing is scaled. */
final class Team {
  /** Writes some columns of the pixels' row {@code y} as an element's lanes. */
  interface PixelSource {
    void read(int y, Span columns, double[] element);
  }

  /** Writes the filtered spectrum of the panel at this index to the member's inputs. */
  interface FilteredSource {
    void read(Member member, int panel);
  }

  /** Takes the pixels of one strip of cells, on the thread of the member that is passed. */
  interface StripSink {
    /** Lane i of {@code element} is pixel {@code (4 (first cell + i) + column, y)}. */
    void accept(Member member, int y, int column, double[] element, int lanes);

    void finish(Member member, Span cells);
  }

  private final PlaneLayout layout;
  private final Workers workers;
  private final IntFunction<Member> members;

  /** The time that its threads spent in sinks, and in all, since these were last reset. */
  final LongAdder sinkNanos = new LongAdder();

  final LongAdder nanos = new LongAdder();

  /** {@code members} gives the buffers of each of the workers. */
  Team(PlaneLayout layout, Workers workers, IntFunction<Member> members) {
    this.layout = layout;
    this.workers = workers;
    this.members = members;
  }

  /** Fills {@code spectrum} with the 2-D transform of the source. */
  void forward(PixelSource source, Plane spectrum) {
    forEach(
        layout.pixelStrips.size(),
        (member, index) -> forwardStrip(member, source, layout.pixelStrips.get(index), spectrum));
    forEach(
        spectrum.panels.size(),
        (member, panel) -> {
          PanelStore store = spectrum.store(panel);
          for (int position = 0; position < spectrum.columns.length; position++) {
            store.read(position, member.input(spectrum.columns[position]));
          }
          transformPanel(member, spectrum, panel, layout.alongX::forwardOutput);
        });
  }

  private void forwardStrip(Member member, PixelSource source, Span strip, Plane spectrum) {
    for (int y = 0; y < layout.grid.height(); y++) {
      source.read(y, strip, member.input(y));
    }
    layout.alongY.run(member.slots, strip.length());
    for (int index = 0; index < spectrum.panels.size(); index++) {
      PlaneLayout.Panel panel = spectrum.panels.get(index);
      PanelStore store = spectrum.store(index);
      double[][] bins = new double[panel.lanes()][];
      Arrays.setAll(
          bins, lane -> member.slots[layout.alongY.forwardOutput(layout.bin(panel, lane))]);
      for (int x = 0; x < strip.length(); x++) {
        int position = spectrum.position(strip.start() + x);
        for (int lane = 0; lane < bins.length; lane++) {
          store.set(position, lane, bins[lane][x], bins[lane][x + Lanes.MOST]);
        }
      }
    }
  }

  /**
   * Transforms a filtered spectrum back through a whole plane, and hands its pixels to the sink.
   *
   * @param meanwhile work for one thread, which ends before the sink gets anything
   */
  void inverse(FilteredSource source, Plane plane, StripSink sink, Runnable meanwhile) {
    forEach(
        1 + plane.panels.size(),
        (member, task) -> {
          if (task == 0) {
            meanwhile.run();
          } else {
            source.read(member, task - 1);
            transformPanel(member, plane, task - 1, layout.alongX::inverseOutput);
          }
        });
    forEach(
        layout.cellStrips.size(),
        (member, index) -> inverseStrip(member, plane, layout.cellStrips.get(index), sink));
  }

  /** Transforms the member's inputs along x, into one of the plane's panels. */
  private void transformPanel(Member member, Plane plane, int panel, IntUnaryOperator outputs) {
    layout.alongX.run(member.slots, plane.panels.get(panel).lanes());
    PanelStore store = plane.store(panel);
    for (int position = 0; position < plane.columns.length; position++) {
      store.write(position, member.slots[outputs.applyAsInt(plane.columns[position])]);
    }
  }

  /** Every fourth column at a time, so that the pixels of a tile all come in the same lane. */
  private void inverseStrip(Member member, Plane plane, Span cells, StripSink sink) {
    int lanes = cells.length() + PlaneLayout.OVERLAP;
    for (int column = 0; column < CellGrid.STEP; column++) {
      int first = plane.position(CellGrid.STEP * cells.start() + column);
      for (int index = 0; index < plane.panels.size(); index++) {
        PlaneLayout.Panel panel = plane.panels.get(index);
        plane
            .store(index)
            .gather(
                new Span(first, first + lanes),
                layout.ownLanes(panel),
                lane -> member.input(layout.bin(panel, lane)));
      }
      layout.alongY.run(member.slots, lanes);
      long start = System.nanoTime();
      for (int y = 0; y < CellGrid.STEP * layout.grid.tileRows(); y++) {
        sink.accept(member, y, column, member.slots[layout.alongY.inverseOutput(y)], lanes);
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
          body.accept(members.apply(worker), index);
          nanos.add(System.nanoTime() - start);
        });
  }
}
