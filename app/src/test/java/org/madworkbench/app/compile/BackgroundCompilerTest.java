package org.madworkbench.app.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BackgroundCompilerTest {
  private static final List<String> JAVA_VERSION =
      List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "--version");

  @TempDir Path folder;

  private Optional<Process> start(Map<String, String> environment) {
    return new BackgroundCompiler(JAVA_VERSION, folder.resolve("new/started"), environment)
        .startIfDue();
  }

  @Test
  void startsOnceADayAndKeepsNoStream() throws Exception {
    Process first = start(Map.of()).orElseThrow();
    assertThat(first.waitFor()).isZero();
    assertThat(first.getInputStream().readAllBytes()).isEmpty();
    assertThat(start(Map.of())).isEmpty();

    Files.setLastModifiedTime(
        folder.resolve("new/started"), FileTime.from(Instant.now().minus(Duration.ofHours(25))));
    assertThat(start(Map.of()).orElseThrow().waitFor()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"CI, true", "IQA_BACKGROUND_COMPILE, off"})
  void neverStartsOnABuildServerOrWhenSwitchedOff(String variable, String value) {
    assertThat(start(Map.of(variable, value))).isEmpty();
    assertThat(folder).isEmptyDirectory();
  }
}
