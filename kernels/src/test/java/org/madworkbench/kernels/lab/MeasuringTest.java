package org.madworkbench.kernels.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.madworkbench.kernels.engine.EngineKind;
import org.madworkbench.kernels.runtime.CommandTime;
import org.madworkbench.kernels.runtime.CommandTime.Kind;
import org.madworkbench.kernels.variant.Knob;
import org.madworkbench.kernels.variant.Settings;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.metric.Meter;
import org.madworkbench.table.Row;

/** The lab's arithmetic, on numbers that can be worked out on paper. */
class MeasuringTest {
  @Test
  void anOutlierMovesNeitherMedianNorSpread() {
    assertThat(Timing.summarise(List.of(4.0, 900.0, 2.0, 3.0, 1.0))).isEqualTo(new Timing(3, 2, 5));
  }

  @Test
  void kernelsThatOverlapCountOnce() {
    List<CommandTime> commands =
        List.of(
            new CommandTime(Kind.KERNEL, "c", 9_000_000, 10_000_000),
            new CommandTime(Kind.KERNEL, "a", 1_000_000, 5_000_000),
            new CommandTime(Kind.KERNEL, "b", 2_000_000, 3_000_000),
            new CommandTime(Kind.KERNEL, "d", 4_000_000, 6_000_000),
            new CommandTime(Kind.UPLOAD, "upload", 0, 1_000_000));
    assertThat(SubbandTime.busyMillis(commands, Kind.KERNEL)).isEqualTo(6);
  }

  @Test
  void theSplitModelWaitsForTheSlowerSideAndPaysForTransfers() {
    Split.Model model = new Split.Model(100, 20, 8);
    assertThat(List.of(model.at(0), model.at(0.5), model.at(1))).containsExactly(100.0, 54.0, 28.0);
  }

  @Test
  void anEngineWinsOnlyFromWhereItNeverLosesAgain() {
    List<SizeSweep.Point> points = new ArrayList<>();
    double[][] millis = {{2, 4, 8, 16}, {1, 5, 7, 9}, {1, 1, 1, 17}};
    List<EngineKind> kinds = List.of(EngineKind.JAVA, EngineKind.HYBRID, EngineKind.OPENCL);
    for (int engine = 0; engine < 3; engine++) {
      Contender contender = new Contender(kinds.get(engine), Optional.empty(), Optional.empty(), 1);
      for (int size = 0; size < 4; size++) {
        Optional<Timing> time = Optional.of(new Timing(millis[engine][size], 0, 1));
        points.add(
            new SizeSweep.Point(contender, SizeSweep.SIZES.get(size), time, Optional.empty()));
      }
    }
    assertThat(new SizeSweep(points).verdicts())
        .containsExactly("hybrid beats java from 256x256", "opencl does not beat java at 512x512");
  }

  @Test
  void oneKnobAfterAnotherMissesWhatTheWholeGridFinds() {
    Search quick = search();
    quick.oneKnobAfterAnother(new Settings(1, 1, 1, 1));
    Search thorough = search();
    thorough.everyCombination(new Settings(1, 1, 1, 1));

    assertThat(quick.trials()).hasSize(5);
    assertThat(quick.best().orElseThrow().settings()).isEqualTo(new Settings(1, 1, 2, 2));
    assertThat(thorough.trials()).hasSize(16);
    assertThat(thorough.best().orElseThrow().settings()).isEqualTo(new Settings(2, 2, 2, 2));
  }

  /** Group and vector pay only together; more subbands save overhead but no kernel time. */
  private static Search search() {
    return new Search(
        knob -> List.of(1, 2),
        settings -> {
          int raised = settings.groupSize() + settings.vectorWidth() - 2;
          double kernel = new double[] {10, 12, 5}[raised] - Knob.UNROLL.of(settings);
          Timing wall = new Timing(kernel + 4.0 / settings.subbandsPerLaunch(), 0, 1);
          return Trial.of(settings).timed(new SubbandTime(wall, 0, kernel, 0, List.of()));
        });
  }

  @Test
  void raplCountsEachPackageOnceAndAcrossAWrap(@TempDir Path powercap) throws IOException {
    zone(powercap.resolve("intel-rapl:0"), "package-0", 3_000_000);
    zone(powercap.resolve("intel-rapl:0:0"), "core", 1);
    zone(powercap.resolve("intel-rapl:1"), "psys", 1);

    Rapl rapl = Rapl.find(powercap).orElseThrow();
    assertThat(rapl.joulesSince(new double[] {1_000_000})).isEqualTo(2);
    assertThat(rapl.joulesSince(new double[] {9_000_000})).isEqualTo(4);
    assertThat(Rapl.find(powercap.resolve("absent"))).isEmpty();
  }

  private static void zone(Path zone, String name, long microjoules) throws IOException {
    Files.createDirectory(zone);
    Files.writeString(zone.resolve("name"), name + "\n");
    Files.writeString(zone.resolve("energy_uj"), microjoules + "\n");
    Files.writeString(zone.resolve("max_energy_range_uj"), "10000000\n");
  }

  @Test
  void nvidiaCardsAddUp() {
    assertThat(NvidiaSmi.totalWatts("70.25\n[N/A]\n30.00\n")).isEqualTo(100.25);
    assertThat(NvidiaSmi.totalWatts("[N/A]\n")).isNaN();
  }

  @Test
  void netEnergyLeavesOutIdlePower() {
    PowerSensor idleThenBusy =
        new PowerSensor() {
          private int started;

          @Override
          public String name() {
            return "test";
          }

          @Override
          public Meter start() {
            double watts = started++ == 0 ? 30 : 120;
            return () -> watts;
          }
        };
    Row row =
        Energy.measure(
                List.of(idleThenBusy),
                Contender.lineUp(List.of(), List.of(), 1),
                Workload.synthetic(new CellGrid(40, 40)),
                Duration.ofMillis(20),
                progress -> {})
            .get(0);

    double gross = Double.parseDouble(row.get("joules").plain());
    assertThat(gross).isPositive();
    assertThat(Double.parseDouble(row.get("net_joules").plain()) / gross)
        .isCloseTo(0.75, within(1e-9));
  }
}
