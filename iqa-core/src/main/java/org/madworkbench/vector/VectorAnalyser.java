package org.madworkbench.vector;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.madworkbench.image.Luma;
import org.madworkbench.mad.Analyser;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.mad.CellStatistics;
import org.madworkbench.mad.Lightness;
import org.madworkbench.mad.Stage;
import org.madworkbench.mad.StageClock;
import org.madworkbench.mad.StatisticsStage;
import org.madworkbench.mad.Subband;
import org.madworkbench.mad.Visibility;
import org.madworkbench.parallel.Workers;
import org.madworkbench.tile.Span;

/**
 * The buffers of one call of the {@code vector} engine at one size, and MAD's two stages on them.
 */
final class VectorAnalyser implements Analyser {
  private final PlaneLayout layout;
  private final PanelFilters filters;
  private final CellGrid grid;
  private final Workers workers;
  private final Member[] members;

  /** All threads on one transform, for work that comes one transform at a time. */
  private final Team everyone;

  /** The same threads, divided. */
  private final List<Team> teams = new ArrayList<>();

  private final Plane[] planes;
  private final List<Plane> spectra = new ArrayList<>();
  private final CellStatistics[][] results;

  VectorAnalyser(PlaneLayout layout, PanelFilters filters, Workers workers) {
    this.layout = layout;
    this.filters = filters;
    this.workers = workers;
    grid = layout.grid;
    members = new Member[workers.threads()];
    everyone = new Team(layout, workers, this::member);
    planes = new Plane[layout.teams];
    results = new CellStatistics[layout.teams][2];
    for (int team = 0; team < layout.teams; team++) {
      int first = members.length * team / layout.teams;
      int end = members.length * (team + 1) / layout.teams;
      teams.add(new Team(layout, new Workers(end - first), worker -> member(first + worker)));
      planes[team] = Plane.whole(layout, workers);
      Arrays.setAll(results[team], image -> CellStatistics.allocate(grid.cells()));
    }
  }

  private Member member(int worker) {
    if (members[worker] == null) {
      members[worker] = new Member(layout);
    }
    return members[worker];
  }

  @Override
  public boolean roundsAsJava() {
    return false;
  }

  /** One complex transform carries the reference as its real part and the error as the other. */
  @Override
  public double[] visibility(Luma reference, Luma distorted) {
    double scale = 1.0 / grid.pixels();
    Plane plane = planes[0];
    everyone.forward(
        (y, columns, element) -> {
          for (int i = 0; i < columns.length(); i++) {
            int x = columns.start() + i;
            double lightness = Lightness.at(reference, x, y);
            element[i] = lightness * scale;
            element[i + Lanes.MOST] = (Lightness.at(distorted, x, y) - lightness) * scale;
          }
        },
        plane);
    double[] cells = new double[grid.cells()];
    everyone.inverse(
        (member, panel) -> {
          for (int position = 0; position < grid.width(); position++) {
            int kx = plane.columns[position];
            plane.store(panel).read(position, member.input(kx));
            filters.applySensitivity(plane.panels.get(panel), kx, member.input(kx));
          }
        },
        plane,
        new VisibilitySink(grid, cells),
        () -> {});
    return cells;
  }

  @Override
  public void statistics(List<Luma> images, StageClock clock, StatisticsStage.Receiver receiver) {
    for (int i = 0; i < images.size(); i++) {
      if (i == spectra.size()) {
        spectra.add(Plane.halfSpectrum(layout, workers));
      }
      load(images.get(i), spectra.get(i));
    }
    clock.lap(Stage.FILTERING);
    // A team hands over each subband while it starts on the next, so that its threads never wait.
    Runnable[] handOvers = new Runnable[teams.size()];
    Arrays.setAll(handOvers, team -> () -> {});
    new Workers(teams.size())
        .forEachWithWorker(
            Subband.ALL.size(),
            (team, index) -> {
              Subband subband = Subband.ALL.get(index);
              for (int i = 0; i < images.size(); i++) {
                Plane spectrum = spectra.get(i);
                teams
                    .get(team)
                    .inverse(
                        (member, panel) ->
                            filter(spectrum, subband, layout.panels.get(panel), member),
                        planes[team],
                        new StatisticsSink(grid, results[team][i]),
                        i == 0 ? handOvers[team] : () -> {});
              }
              List<CellStatistics> measured = List.of(results[team]).subList(0, images.size());
              handOvers[team] = () -> receiver.accept(subband, measured);
            });
    workers.forEach(handOvers.length, team -> handOvers[team].run());
    double inSinks = teams.stream().mapToLong(team -> team.sinkNanos.sumThenReset()).sum();
    double inAll = teams.stream().mapToLong(team -> team.nanos.sumThenReset()).sum();
    clock.lap(Stage.FILTERING, Stage.STATISTICS, inSinks / Math.max(1, inAll));
  }

  private void load(Luma image, Plane spectrum) {
    // The filters ignore a constant. Removing one makes a flat image exactly zero, not noise.
    double base = image.at(0, 0);
    double scale = 1.0 / grid.pixels();
    everyone.forward(
        (y, columns, element) -> {
          for (int i = 0; i < columns.length(); i++) {
            element[i] = (image.at(columns.start() + i, y) - base) * scale;
            element[i + Lanes.MOST] = 0;
          }
        },
        spectrum);
    spectrum.store(0).set(spectrum.position(0), 0, 0, 0);
  }

  private void filter(Plane spectrum, Subband subband, PlaneLayout.Panel panel, Member member) {
    PanelStore store = spectrum.store(panel.band());
    for (int position = 0; position < grid.width(); position++) {
      int stored = spectrum.columns[position];
      int kx = panel.negative() && stored > 0 ? grid.width() - stored : stored;
      store.read(position, member.input(kx));
      filters.applyLogGabor(subband, panel, kx, member.input(kx), member.spare);
    }
  }

  /** The block statistics of a subband's magnitude. */
  private record StatisticsSink(CellGrid grid, CellStatistics into) implements Team.StripSink {
    @Override
    public void accept(Member member, int y, int column, double[] element, int lanes) {
      Lanes.toMagnitudes(element, lanes);
      member.first.add(y, column, element, lanes);
    }

    @Override
    public void finish(Member member, Span cells) {
      member.first.grow();
      member.first.grow();
      for (int row = 0; row < grid.rows(); row++) {
        member.first.describe(row, into, row * grid.columns() + cells.start());
      }
    }
  }

  /** Each cell's visibility, from the filtered reference and the filtered error. */
  private record VisibilitySink(CellGrid grid, double[] cells) implements Team.StripSink {
    @Override
    public void accept(Member member, int y, int column, double[] element, int lanes) {
      member.first.add(y, column, element, lanes);
      System.arraycopy(element, Lanes.MOST, element, 0, lanes);
      member.second().add(y, column, element, lanes);
    }

    @Override
    public void finish(Member member, Span strip) {
      TileSums reference = member.first;
      TileSums errors = member.second();
      reference.grow();
      errors.grow();
      errors.grow();
      Visibility.Corners corners =
          new Visibility.Corners() {
            @Override
            public double mean(int row, int column) {
              return reference.mean(row, column - strip.start());
            }

            @Override
            public double deviation(int row, int column) {
              return reference.deviation(row, column - strip.start());
            }
          };
      for (int row = 0; row < grid.rows(); row++) {
        for (int lane = 0; lane < strip.length(); lane++) {
          int column = strip.start() + lane;
          cells[row * grid.columns() + column] =
              Visibility.of(grid, row, column, corners, errors.deviation(row, lane));
        }
      }
    }
  }
}
