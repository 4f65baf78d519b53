package org.madworkbench.kernels.variant;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.TestDevices;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.testing.Fixtures;

class TuningsTest {
  private static final Variant SIMD = Variants.named("simd");
  private static final Settings TUNED = new Settings(16, 8, 1, 20);
  private static final CellGrid SMALL = new CellGrid(300, 200);

  private Device device;
  private Path file;
  private Tunings tunings;

  @BeforeEach
  void storeOne(@TempDir Path folder) {
    device = TestDevices.get();
    file = folder.resolve("tuning.properties");
    tunings = new Tunings(file);
    tunings.store(device, SIMD, SizeClass.SMALL, TUNED);
  }

  @Test
  void servesOnlyItsOwnVariantAndSizeClass() {
    assertThat(tunings.choose(device, SIMD, SMALL).settings()).isEqualTo(TUNED);
    assertThat(tunings.choose(device, SIMD, new CellGrid(1920, 1080)).tuned()).isFalse();
    assertThat(tunings.choose(device, Variants.standard(), SMALL).tuned()).isFalse();
  }

  @Test
  void whatTheFirstReleaseStoredStillServes() throws IOException {
    // The sample is of another device, so it takes this one's name.
    String ownDevice =
        Files.readAllLines(file).stream()
            .filter(line -> line.contains("/simd/"))
            .findAny()
            .orElseThrow()
            .split("/simd/", -1)[0];
    String sample = Files.readString(Fixtures.released("0.1.0").resolve("tuning.properties"));
    Files.writeString(
        file, sample.replaceAll("(?m)^.*(?=/tiled/)", Matcher.quoteReplacement(ownDevice)));

    assertThat(tunings.choose(device, Variants.named("tiled"), SMALL).settings())
        .isEqualTo(new Settings(8, 16, 8, 20));
  }

  @Test
  void aLargerImageOfTheClassLaunchesFewerSubbands() {
    assertThat(tunings.choose(device, SIMD, new CellGrid(1000, 700)).settings().subbandsPerLaunch())
        .isEqualTo(4);
  }

  @Test
  void whatALaterReleaseAddsIsReadPastAndKept() throws IOException {
    Files.writeString(file, Files.readString(file).replace("group", "shape=3 group") + "other=1\n");
    tunings.store(device, SIMD, SizeClass.LARGE, SIMD.defaults(device));

    assertThat(tunings.choose(device, SIMD, SMALL).settings()).isEqualTo(TUNED);
    assertThat(file).content().contains("other=1", "shape");
  }

  @ParameterizedTest
  @ValueSource(strings = {"7", "0", "-16", "x", "", "\\u1"})
  void aDamagedValueGivesTheDefaultsAndAMessage(String group) throws IOException {
    Files.writeString(file, Files.readString(file).replace("=16 ", "=" + group + " "));

    Tunings.Choice choice = tunings.choose(device, SIMD, SMALL);
    assertThat(choice.settings()).isEqualTo(SIMD.defaults(device));
    assertThat(choice.problem().orElseThrow()).contains(file.toString());
  }

  @Test
  void anUnparsableFileIsSetAsideBeforeItIsReplaced() throws IOException {
    Files.writeString(file, "a=\\u1");
    tunings.store(device, SIMD, SizeClass.SMALL, TUNED);

    assertThat(tunings.choose(device, SIMD, SMALL).settings()).isEqualTo(TUNED);
    assertThat(file.resolveSibling("tuning.properties.damaged")).hasContent("a=\\u1");
  }
}
