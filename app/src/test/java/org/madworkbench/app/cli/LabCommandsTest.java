package org.madworkbench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.madworkbench.app.cli.Outcome.iqa;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.madworkbench.app.lab.FaultyKernels;
import org.madworkbench.kernels.runtime.Devices;
import org.madworkbench.kernels.variant.Knob;
import org.madworkbench.kernels.variant.Variants;
import org.madworkbench.testing.Fixtures;
import org.madworkbench.testing.Prerequisites;

/** {@code devices}, {@code bench} and {@code tune}. */
class LabCommandsTest {
  @Test
  void devicesAreNumberedAsTheDeviceOptionTakesThem() {
    Map<String, String> first = rows("devices").get(0);
    assertThat(first).containsEntry("device", "0").containsEntry("name", Devices.get(0).name());
    iqa("bench", "--variant", "tiled", "--device", 99)
        .assertRefused(ExitCode.DEVICE_OR_OUTPUT, "no OpenCL device 99");
  }

  @Test
  void everyVariantIsVerifiedAndTimed() {
    List<Map<String, String>> rows = rows("bench --variant all --size 67x45 --seconds 0.002");

    assertThat(rows).extracting(row -> row.get("variant")).isEqualTo(Variants.names());
    assertThat(rows)
        .allSatisfy(
            row -> {
              assertThat(row).containsEntry("verified", "true").containsEntry("width", "67");
              assertThat(Double.parseDouble(row.get("median_ms"))).isPositive();
              assertThat(row.get("transport").isEmpty())
                  .isEqualTo(!row.get("variant").startsWith("channel"));
            });
  }

  @Test
  void aMetricIsTimedOnEveryEngineThatHasItAndThePrecisionIsNamed() {
    requireDevice();
    Path photograph = Fixtures.conformance("chelsea.png");
    Path copy = Fixtures.conformance("chelsea.jpeg20.png");

    assertThat(
            iqa(
                    "bench",
                    photograph,
                    copy,
                    "--metrics=mad,ssimulacra2",
                    "--seconds=0.002",
                    "--format=csv")
                .rows())
        .extracting(
            row ->
                String.join(
                    " ",
                    row.get("metric"),
                    row.get("engine"),
                    row.get("precision"),
                    row.get("verified")))
        .containsExactlyInAnyOrder(
            "mad java double true",
            "mad vector double true",
            "mad hybrid mixed true",
            "mad opencl single true",
            "ssimulacra2 java single true",
            "ssimulacra2 opencl single true");
  }

  @Test
  void benchUsesWhatTuneStored() {
    Map<String, String> best =
        rows("tune --variant single-task --size 50x50 --seconds 0.002").stream()
            .filter(row -> row.get("best").equals("true"))
            .findFirst()
            .orElseThrow();

    String settings =
        rows("bench --variant single-task --size 60x40 --seconds 0.002").get(0).get("settings");
    assertThat(Knob.ALL)
        .allMatch(
            knob ->
                List.of(settings.split(" ", -1)).contains(knob.key() + "=" + best.get(knob.key())));
  }

  @Test
  void probeAndSplitShareOneTable() {
    List<Map<String, String>> rows =
        rows("bench --probe --split --engine java,hybrid --size 40x40,64x64 --seconds 0.002");

    assertThat(rows.stream().map(row -> row.get("measure")).distinct())
        .containsExactly("launch", "upload", "copy", "download", "pair", "split");
    assertThat(rows).allMatch(row -> Double.parseDouble(row.get("median_ms")) > 0);
  }

  @Test
  void aBinaryThatDoesNotLoadGetsAReasonAndNoTime(@TempDir Path folder) throws IOException {
    requireDevice();
    Path binary = Files.writeString(folder.resolve("tiled.aocx"), "Not a program. ".repeat(20));
    Outcome outcome =
        iqa(
            "bench",
            "--variant",
            "tiled",
            "--binary",
            binary,
            "--size",
            "40x40",
            "--seconds",
            0.002,
            "--format",
            "csv");

    assertThat(outcome.exitCode()).isEqualTo(ExitCode.DEVICE_OR_OUTPUT);
    assertThat(outcome.rows().get(0))
        .containsEntry("verified", "false")
        .containsEntry("median_ms", "");
    assertThat(outcome.rows().get(0).get("error")).contains("tiled.aocx");
  }

  @Test
  void ownKernelsAreTimedOrExplainedAndOneThatCrashesStopsNoOther(@TempDir Path folder)
      throws IOException {
    FaultyKernels.requireCpu();
    List<Object> line =
        new ArrayList<>(
            List.of(
                "bench", "--variant=unrolled", "--size=48x48", "--seconds=0.002", "--format=csv"));
    List<String> faults = List.of(FaultyKernels.CRASHES, FaultyKernels.DOES_NOT_BUILD, "");
    for (int i = 0; i < faults.size(); i++) {
      line.add(
          "--kernel="
              + Files.writeString(folder.resolve(i + ".cl"), FaultyKernels.with(faults.get(i))));
    }
    Outcome outcome = iqa(line.toArray());
    List<Map<String, String>> rows = outcome.rows();
    assertThat(outcome.exitCode()).isEqualTo(ExitCode.DEVICE_OR_OUTPUT);
    assertThat(rows)
        .extracting(row -> row.get("variant") + " " + row.get("median_ms").isEmpty())
        .containsExactly("unrolled false", "0.cl true", "1.cl true", "2.cl false");
    assertThat(rows.get(0))
        .containsEntry("bytes_read", "2048")
        .containsEntry("java_ms", rows.get(3).get("java_ms"));
    assertThat(rows.get(1).get("error")).contains("crashed");
    assertThat(outcome.err()).contains("1.cl:" + FaultyKernels.line() + ":");
  }

  @Test
  void aWrongKernelGetsASketchOfWhere(@TempDir Path folder) throws IOException {
    requireDevice();
    Path kernel =
        Files.writeString(
            folder.resolve("gap.cl"), FaultyKernels.with(FaultyKernels.SKIPS_A_COLUMN));
    assertThat(iqa("bench", "--kernel", kernel, "--size=48x48", "--seconds=0.002").out())
        .contains("gap.cl: std differs in 11 of 242 cells", ". . . ? . . .");
  }

  @Test
  void aMissingKernelIsNamed() {
    iqa("bench", "--kernel", "absent.cl")
        .assertRefused(ExitCode.BAD_INPUT, "absent.cl", "no such file");
  }

  @Test
  void unequalImagesAreRefused() {
    iqa("bench", Fixtures.input("ref.png"), Fixtures.input("narrower.png"))
        .assertRefused(ExitCode.BAD_INPUT, "narrower.png");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          bench --variant tilted                 | no variant 'tilted'
          bench --size 512                       | not a size
          bench --size 33x100                    | 34x34
          bench --size 99999x99999               | 256 megapixels
          bench one.png                          | both a reference
          bench --variant all --binary tiled.bin | --binary needs
          bench --variant tiled --engine java    | hybrid
          bench --kernel a.cl --probe            | --kernel goes with
          tune --seconds 0                       | --seconds
          """)
  void wrongUsageIsExplained(String line, String words) {
    iqa((Object[]) line.split(" ", -1)).assertRefused(ExitCode.USAGE, words);
  }

  private static List<Map<String, String>> rows(String line) {
    requireDevice();
    Outcome outcome = iqa((Object[]) (line + " --format csv").split(" ", -1));
    assertThat(outcome.exitCode()).as(outcome.err() + outcome.out()).isZero();
    return outcome.rows();
  }

  private static void requireDevice() {
    Prerequisites.require(!Devices.all().isEmpty(), "an OpenCL device");
  }
}
