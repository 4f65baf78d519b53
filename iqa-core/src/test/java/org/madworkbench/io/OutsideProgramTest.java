package org.madworkbench.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(OS.WINDOWS)
class OutsideProgramTest {
  private static final Duration AMPLE = Duration.ofMinutes(1);

  private static String run(String command, Duration limit, String... arguments)
      throws OutsideProgram.Failure {
    try (ScratchFolder folder = ScratchFolder.create()) {
      return new OutsideProgram(command, "some-package").run(folder, limit, List.of(arguments));
    }
  }

  @Test
  void passesArgumentsUntouched() throws Exception {
    assertThat(run("printf", AMPLE, "%s|", "a b", "$HOME;*")).isEqualTo("a b|$HOME;*|");
  }

  @Test
  void reportsTheLastLineOfAFailure() {
    assertThatThrownBy(() -> run("sh", AMPLE, "-c", "echo first; echo why >&2; exit 1"))
        .hasMessage("sh failed: why");
  }

  @Test
  void quotesStandardErrorWhateverFollowsOnStandardOutput() {
    assertThatThrownBy(
            () -> run("sh", AMPLE, "-c", "echo why >&2; echo failed >&2; echo report; exit 1"))
        .hasMessage("sh failed: why / failed");
    assertThatThrownBy(() -> run("sh", AMPLE, "-c", "echo report; exit 7"))
        .hasMessage("sh failed: exit code 7");
  }

  @Test
  void namesThePackageOfAMissingProgram() {
    assertThatThrownBy(() -> run("no-such-codec", AMPLE))
        .hasMessageContaining("apt install some-package");
  }

  @Test
  void stopsAProgramAtItsTimeLimit() {
    assertThatThrownBy(() -> run("sleep", Duration.ofSeconds(1), "600"))
        .hasMessage("sleep was stopped after 1 s");
    assertThat(ProcessHandle.current().children())
        .noneMatch(child -> child.info().commandLine().orElse("").endsWith("sleep 600"));
  }

  @Test
  void answersAnInterruptByCancelling() {
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> run("sleep", AMPLE, "600"))
          .isInstanceOf(CancellationException.class);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @Test
  void worksInAPrivateFolderThatIsThenRemoved() throws Exception {
    Path path;
    try (ScratchFolder folder = ScratchFolder.create()) {
      path = folder.path();
      folder.write("in", new byte[] {1, 2});
      new OutsideProgram("cp", "coreutils").run(folder, AMPLE, List.of("in", "out"));

      assertThat(folder.resolve("out")).hasBinaryContent(new byte[] {1, 2});
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
          .isEqualTo("rwx------");
    }
    assertThat(path).doesNotExist();
  }
}
