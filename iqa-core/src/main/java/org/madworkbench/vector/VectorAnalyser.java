package org.madworkbench.vector;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.madworkbench.image.Luma;
import org.madworkbench.mad.Analyser;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.mad.CellStatistics;
import org.madworkbench.mad.FilterBank;
import org.madworkbench.mad.Lightness;
import org.madworkbench.mad.Stage;
import org.madworkbench.mad.StageClock;
import org.madworkbench.mad.StatisticsStage;
import org.madworkbench.mad.Subband;
import org.madworkbench.mad.Visibility;
import org.madworkbench.parallel.Workers;

/**
 * The buffers of one call of the {@code vector} engine at one size, and MAD's two stages on them.
 */
final class VectorAnalyser implements Analyser {
  /** Further teams gain little, since a team's own threads share its panels and strips. */
  private static final int MOST_TEAMS = 4;

  /**
   * Several teams' planes together must stay within this. On a large plane, waiting costs little.
   */
  private static final long MOST_PLANE_BYTES =
      Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 16);

  private final Layout layout;
  private final CellGrid grid;
  private final Workers workers;

  /** All threads on one transform, for work that comes one transform at a time. */
  private final Team everyone;

  /**
   * Threads that share a plane wait for one another twice in a transform, so teams take subbands.
   */
  private final List<Team> teams = new ArrayList<>();

  private final double[][][][] planes;
  private final List<double[][][]> spectra = new ArrayList<>();
  private final CellStatistics[][] results;

  VectorAnalyser(CellGrid grid, FilterBank filters, Workers workers) {
    this.grid = grid;
    this.workers = workers;
    layout = new Layout(grid, filters);
    everyone = new Team(layout, workers);
    long affordable = Math.max(1, MOST_PLANE_BYTES / layout.planeBytes());
    int count = (int) Math.min(Math.min(workers.threads(), MOST_TEAMS), affordable);
    planes = new double[count][][][];
    results = new CellStatistics[count][2];
    for (int team = 0; team < count; team++) {
      teams.add(new Team(layout, new Workers((workers.threads() + team) / count)));
      planes[team] = layout.newPlane(workers);
      Arrays.setAll(results[team], image -> CellStatistics.allocate(grid.cells()));
    }
  }

  /** One complex transform carries the reference as its real part and the error as the other. */
  @Override
  public double[] visibility(Luma reference, Luma distorted) {
    double scale = 1.0 / grid.pixels();
    everyone.forward(
        (y, left, count, element) -> {
          for (int i = 0; i < count; i++) {
            double lightness = Lightness.at(reference, left + i, y);
            element[i] = lightness * scale;
            element[i + Lanes.MOST] = (Lightness.at(distorted, left + i, y) - lightness) * scale;
          }
        },
        planes[0]);
    double[] cells = new double[grid.cells()];
    everyone.inverse(
        (member, panel, kx, element) -> applySensitivity(layout.panels.get(panel), kx, element),
        planes[0],
        new VisibilitySink(grid, cells));
    return cells;
  }

  private void applySensitivity(Layout.Panel panel, int kx, double[] element) {
    for (int i = 0; i < panel.count(); i++) {
      double gain = layout.filters.sensitivity(kx, panel.firstBin() + panel.step() * i);
      element[i] *= gain;
      element[i + Lanes.MOST] *= gain;
    }
  }

  @Override
  public void statistics(List<Luma> images, StageClock clock, StatisticsStage.Receiver receiver) {
    for (int i = 0; i < images.size(); i++) {
      if (i == spectra.size()) {
        spectra.add(layout.newPlane(workers));
      }
      load(images.get(i), spectra.get(i));
    }
    clock.lap(Stage.FILTERING);
    new Workers(teams.size())
        .forEachWithWorker(
            Subband.ALL.size(),
            (team, index) -> {
              Subband subband = Subband.ALL.get(index);
              for (int i = 0; i < images.size(); i++) {
                measure(spectra.get(i), subband, team, results[team][i]);
              }
              receiver.accept(subband, List.of(results[team]).subList(0, images.size()));
            });
    double inSinks = teams.stream().mapToLong(team -> team.sinkNanos.sumThenReset()).sum();
    double inAll = teams.stream().mapToLong(team -> team.nanos.sumThenReset()).sum();
    clock.lap(Stage.FILTERING, Stage.STATISTICS, inSinks / Math.max(1, inAll));
  }

  private void load(Luma image, double[][][] spectrum) {
    // The filters ignore a constant. Removing one makes a flat image exactly zero, not noise.
    double base = image.at(0, 0);
    double scale = 1.0 / grid.pixels();
    everyone.forward(
        (y, left, count, element) -> {
          for (int i = 0; i < count; i++) {
            element[i] = (image.at(left + i, y) - base) * scale;
            element[i + Lanes.MOST] = 0;
          }
        },
        spectrum);
    spectrum[0][0][0] = 0;
    spectrum[0][0][Lanes.MOST] = 0;
  }

  private void measure(double[][][] spectrum, Subband subband, int team, CellStatistics into) {
    teams
        .get(team)
        .inverse(
            (member, index, kx, element) -> {
              Layout.Panel panel = layout.panels.get(index);
              double[] radial = layout.filters.radial(subband, kx);
              double[] angular = layout.filters.angular(subband, kx, panel.step() < 0);
              System.arraycopy(radial, panel.first(), member.gains[0], 0, panel.count());
              System.arraycopy(angular, panel.first(), member.gains[1], 0, panel.count());
              Lanes.filter(
                  spectrum[index][kx], member.gains[0], member.gains[1], element, panel.count());
            },
            planes[team],
            new StatisticsSink(grid, into));
  }

  /** The block statistics of a subband's magnitude. */
  private record StatisticsSink(CellGrid grid, CellStatistics into) implements Team.StripSink {
    @Override
    public void accept(Team.Member member, int y, int column, double[] element, int lanes) {
      Lanes.toMagnitudes(element, lanes);
      member.first.add(y, column, element, lanes);
    }

    @Override
    public void finish(Team.Member member, Layout.Strip cells) {
      member.first.grow();
      member.first.grow();
      for (int row = 0; row < grid.rows(); row++) {
        member.first.describe(row, into, row * grid.columns() + cells.first());
      }
    }
  }

  /** Each cell's visibility, from the filtered reference and the filtered error. */
  private record VisibilitySink(CellGrid grid, double[] cells) implements Team.StripSink {
    @Override
    public void accept(Team.Member member, int y, int column, double[] element, int lanes) {
      member.first.add(y, column, element, lanes);
      System.arraycopy(element, Lanes.MOST, element, 0, lanes);
      member.second().add(y, column, element, lanes);
    }

    @Override
    public void finish(Team.Member member, Layout.Strip strip) {
      TileSums reference = member.first;
      TileSums errors = member.second();
      reference.grow();
      errors.grow();
      errors.grow();
      Visibility.Corners corners =
          new Visibility.Corners() {
            @Override
            public double mean(int row, int column) {
              return reference.mean(row, column - strip.first());
            }

            @Override
            public double deviation(int row, int column) {
              return reference.deviation(row, column - strip.first());
            }
          };
      for (int row = 0; row < grid.rows(); row++) {
        for (int lane = 0; lane < strip.count(); lane++) {
          int column = strip.first() + lane;
          cells[row * grid.columns() + column] =
              Visibility.of(grid, row, column, corners, errors.deviation(row, lane));
        }
      }
    }
  }
}
