package org.madworkbench.kernels.lab;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.madworkbench.kernels.runtime.DeviceException;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.table.Row;

/** Whole pairs, warm, on each engine at growing sizes: where each starts to beat {@code java}. */
public record SizeSweep(List<Point> points) {
  public static final List<CellGrid> SIZES =
      Stream.of(64, 128, 256, 512, 1024, 2048).map(side -> new CellGrid(side, side)).toList();

  /** One engine at one size, with a time or a failure. */
  public record Point(
      Contender engine, CellGrid grid, Optional<Timing> time, Optional<String> failure) {
    public Row row() {
      return engine.row("pair", grid).putAll(Rows.timing(time)).put("error", failure.orElse(""));
    }

    double millis() {
      return time.map(Timing::median).orElse(Double.POSITIVE_INFINITY);
    }
  }

  /** Times {@code engines}, of which the first is the one to beat, over ascending sizes. */
  public static SizeSweep run(
      List<Contender> engines,
      List<Workload> workloads,
      Duration budget,
      Consumer<String> progress,
      Consumer<SizeSweep> soFar) {
    List<CellGrid> sizes = workloads.stream().map(Workload::grid).toList();
    List<Pairs> pairs = workloads.stream().map(Pairs::new).toList();
    List<Point> points = new ArrayList<>();
    for (Contender contender : engines) {
      int size = 0;
      try (MadEngine engine = contender.open()) {
        for (; size < sizes.size(); size++) {
          progress.accept(contender.label() + " at " + sizes.get(size));
          Optional<String> difference = pairs.get(size).firstDifference(engine);
          Optional<Timing> time =
              difference.isPresent()
                  ? Optional.empty()
                  : Optional.of(pairs.get(size).time(engine, budget));
          points.add(new Point(contender, sizes.get(size), time, difference));
          soFar.accept(new SizeSweep(List.copyOf(points)));
        }
      } catch (DeviceException e) {
        for (CellGrid rest : sizes.subList(size, sizes.size())) {
          points.add(
              new Point(contender, rest, Optional.empty(), Optional.ofNullable(e.getMessage())));
        }
      }
    }
    return new SizeSweep(List.copyOf(points));
  }

  public List<Contender> engines() {
    return points.stream().map(Point::engine).distinct().toList();
  }

  public List<Point> of(Contender engine) {
    return points.stream().filter(point -> point.engine.equals(engine)).toList();
  }

  /** The smallest size at which, as at all larger ones, the engine beat the first. */
  private Optional<CellGrid> winsFrom(Contender engine) {
    List<Point> own = of(engine);
    List<Point> rival = of(engines().get(0));
    int from = own.size();
    while (from > 0 && own.get(from - 1).millis() < rival.get(from - 1).millis()) {
      from--;
    }
    return own.stream().skip(from).findFirst().map(Point::grid);
  }

  /** A sentence for each engine but the first. */
  public List<String> verdicts() {
    String rival = engines().get(0).label();
    CellGrid largest = points.get(points.size() - 1).grid;
    return engines().stream()
        .skip(1)
        .map(
            engine ->
                winsFrom(engine)
                    .map(size -> engine.label() + " beats " + rival + " from " + size)
                    .orElse(engine.label() + " does not beat " + rival + " at " + largest))
        .toList();
  }

  public List<Row> rows() {
    return points.stream()
        .map(p -> p.row().put("starts_to_win", winsFrom(p.engine).equals(Optional.of(p.grid))))
        .toList();
  }
}
