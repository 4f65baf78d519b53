package org.madworkbench.kernels.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.ProgramSource;
import org.madworkbench.kernels.runtime.TestDevices;
import org.madworkbench.kernels.variant.Knob;
import org.madworkbench.kernels.variant.Settings;
import org.madworkbench.kernels.variant.SizeClass;
import org.madworkbench.kernels.variant.Tunings;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.kernels.variant.Variants;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.table.Cell;

/** Kernels are broken on purpose, to see that none gets a time or wins a search. */
class VerificationTest {
  private static final Workload WORKLOAD = Workload.synthetic(new CellGrid(64, 48));
  private static final Duration BRIEF = Duration.ofMillis(2);
  private static final Variant PLAIN = Variants.named("multi-threaded");

  @ParameterizedTest(name = "{2}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1.0019589f                | 1.0f                                     | std in cell row 0
          square * deviation        | square * fabs(deviation)                 | skewness in cell
          square * square           | square * square * 1.001f                 | kurtosis in cell
          if (block >= end)         | if (block >= end - 1)                    | differs: no value
          mean * LEAST_RELATIVE     | mean * 1e9f * LEAST_RELATIVE             | std in cell row 0
          if (block >= end) return; | if (block >= end) { statistics[3 * end] = 0; return; } | bounds differ
          real sum = 0;             | real sum = nothing;                      | could not build
          """)
  void aBrokenKernelIsNamedByItsFirstWrongStage(String right, String wrong, String complaint) {
    VariantResult result = benchmark(PLAIN, replacing(right, wrong));

    assertThat(result.trial().failure().orElseThrow()).contains(complaint);
    assertThat(result.trial().build()).isPresent();
    assertThat(result.row().get("verified")).isEqualTo(new Cell.Flag(false));
    assertThat(result.row().get("median_ms")).isEqualTo(Cell.EMPTY);
    assertThat(result.row().get("pair_ms")).isEqualTo(Cell.EMPTY);
  }

  @Test
  void aRightKernelGetsPartsThatAreEachMeasured() {
    VariantResult result = benchmark(Variants.standard(), Programs.COMPILED);

    SubbandTime time = result.trial().time().orElseThrow();
    assertThat(time.kernel()).isPositive();
    assertThat(time.upload() + time.download()).isPositive();
    assertThat(result.pair().orElseThrow().millis()).isPositive();
  }

  @Test
  void settingsThatTheDeviceCannotHoldSayWhy() {
    try (Context context = TestDevices.get().open()) {
      Trial trial =
          new TestBench(context, Programs.COMPILED, new Samples(WORKLOAD), BRIEF)
              .run(Variants.standard(), new Settings(1024, 16, 1024, 1));
      assertThat(trial.failure().orElseThrow()).contains("bytes of local memory");
    }
  }

  @Test
  void theTunerKeepsTheRightKernelOverAFasterWrongOne(@TempDir Path folder) {
    Device device = TestDevices.get();
    Variant simd = Variants.named("simd");
    Tunings tunings = new Tunings(folder.resolve("tuning.properties"));
    Programs idleUnlessEight = replacing("if (unit >= end)", "if (unit >= end || VECTOR != 8)");
    try (Context context = device.open()) {
      TuningResult result =
          new Tuner(tunings, idleUnlessEight, false, BRIEF)
              .tune(context, simd, WORKLOAD, next -> {}, soFar -> {});

      Settings best = result.best().orElseThrow().settings();
      assertThat(best.vectorWidth()).isEqualTo(8);
      assertThat(result.trials()).allMatch(t -> t.verified() == (t.settings().vectorWidth() == 8));
      assertThat(tunings.choose(device, simd, WORKLOAD.grid()).settings()).isEqualTo(best);
    }
  }

  @Test
  void theTunerShowsEachTrialAndForgetsStoredSettingsThatDoNotWin(@TempDir Path folder) {
    Device device = TestDevices.get();
    Variant task = Variants.named("single-task");
    Settings defaults = task.defaults(device);
    Tunings tunings = new Tunings(folder.resolve("tuning.properties"));
    tunings.store(device, task, SizeClass.SMALL, defaults.with(Knob.SUBBANDS_PER_LAUNCH, 4));
    tunings.store(device, task, SizeClass.MEDIUM, defaults.with(Knob.SUBBANDS_PER_LAUNCH, 2));
    // The check on the awkward size has two subbands; the workload has 13 columns of cells.
    Programs wrongUnlessAlone =
        replacing("block < end;", "block < (columns == 13 ? min(end, columns * rows) : end);");
    List<TuningResult> shown = new ArrayList<>();
    try (Context context = device.open()) {
      TuningResult result =
          new Tuner(tunings, wrongUnlessAlone, false, BRIEF)
              .tune(context, task, WORKLOAD, next -> {}, shown::add);
      assertThat(shown).extracting(soFar -> soFar.trials().size()).startsWith(1, 2, 3, 4, 5);
      assertThat(shown).allMatch(soFar -> soFar.best().isEmpty());
      assertThat(result.best().orElseThrow().settings()).isEqualTo(defaults);
      assertThat(result.verdict()).startsWith("The defaults stay");
      assertThat(tunings.choose(device, task, WORKLOAD.grid()).tuned()).isFalse();
      assertThat(tunings.choose(device, task, SizeClass.MEDIUM.typical()).tuned()).isTrue();
    }
  }

  @Test
  void theCellsThatDifferAreKeptForAPicture() {
    WrongCells cells =
        benchmark(
                PLAIN, replacing("if (block >= end)", "if (block >= end || block % columns == 3)"))
            .trial()
            .wrongCells()
            .orElseThrow();
    assertThat(cells.stage()).isEqualTo("std");
    assertThat(cells.count()).isEqualTo("11 of 242 cells");
    assertThat(List.of(cells.picture(22)))
        .allSatisfy(row -> assertThat(List.of(row).indexOf(WrongCells.State.MISSING)).isEqualTo(3));
    // Four cells share a place here, and the one that is missing still shows.
    assertThat(cells.picture(11)[0])
        .startsWith(WrongCells.State.RIGHT, WrongCells.State.MISSING, WrongCells.State.RIGHT);
  }

  private static Programs replacing(String right, String wrong) {
    return (context, source) -> {
      assertThat(source.text()).contains(right);
      return context.build(
          new ProgramSource(source.name(), source.text().replace(right, wrong), source.options()));
    };
  }

  private static VariantResult benchmark(Variant variant, Programs programs) {
    Device device = TestDevices.get();
    try (Context context = device.open()) {
      return new VariantBenchmark(WORKLOAD, 1, BRIEF)
          .run(context, variant, variant.defaults(device), programs);
    }
  }
}
