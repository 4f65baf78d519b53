package org.madworkbench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.madworkbench.app.cli.Outcome.iqa;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.madworkbench.kernels.runtime.Devices;
import org.madworkbench.testing.Fixtures;
import org.madworkbench.testing.Prerequisites;

/** Forty-two of CSIQ's pairs, against the MAD authors' own results and people's ratings. */
@Tag(Fixtures.DATASETS)
class CsiqTest {
  @TempDir Path folder;

  private static Path csiq(String name) {
    return Fixtures.dataset("csiq-subset").resolve(name);
  }

  private static List<Map<String, String>> rows(Path file) throws IOException {
    return new Outcome(0, Files.readString(file), "").rows();
  }

  @ParameterizedTest
  @CsvSource({"java, 1e-6", "vector, 1e-6", "hybrid, 1e-4", "opencl, 1e-4"})
  void everyEngineGivesTheAuthorsScores(String engine, double tolerance) throws IOException {
    Prerequisites.require(engine.equals("java") || !Devices.all().isEmpty(), "an OpenCL device");
    Path output = folder.resolve("scores.csv");

    Outcome outcome =
        iqa(
            "batch",
            "--pairs",
            csiq("expected.csv"),
            "--engine",
            engine,
            "--metrics",
            "mad",
            "--output",
            output);

    assertThat(outcome.exitCode()).as(outcome.err()).isZero();
    assertThat(rows(output)).hasSize(42);
    for (Map<String, String> row : rows(output)) {
      assertThat(row.get("engine")).startsWith(engine);
      for (String score : List.of("mad", "mad_detection", "mad_appearance")) {
        double expected = Double.parseDouble(row.get("input_" + score));
        assertThat(Double.parseDouble(row.get(score)))
            .as(score + " of " + row.get("distorted"))
            .isCloseTo(expected, within(tolerance * Math.max(expected, 1)));
      }
    }
  }

  @Test
  void theWorkbookAloneGivesThePublishedAgreement() throws IOException {
    Path copy = folder.resolve("csiq");
    try (Stream<Path> files = Files.walk(csiq(""))) {
      for (Path file : files.filter(file -> !file.toString().endsWith(".csv")).toList()) {
        Path target = copy.resolve(csiq("").relativize(file));
        if (Files.isDirectory(file)) {
          Files.createDirectories(target);
        } else {
          Files.copy(file, target);
        }
      }
    }
    Path output = folder.resolve("scores.csv");

    Outcome batch = iqa("batch", "--dataset", copy, "--output", output);
    Map<String, String> mad = iqa("evaluate", output, "--format", "csv").rows().get(0);

    assertThat(batch.exitCode()).as(batch.err()).isZero();
    assertThat(batch.err()).contains("42 of its 866 pairs found, 824 missing");
    assertThat(mad).containsEntry("metric", "mad").containsEntry("count", "42");
    assertThat(Double.parseDouble(mad.get("srocc"))).isCloseTo(0.90368, within(5e-6));
    assertThat(Double.parseDouble(mad.get("krocc"))).isCloseTo(0.76431, within(5e-6));
    assertThat(Double.parseDouble(mad.get("plcc"))).isGreaterThan(0.98805);
  }
}
