package org.madworkbench.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
final class WholeFileTest {
  @TempDir Path folder;

  @Test
  void aFailureLeavesTheEarlierFileAndNothingElse() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "old");

    assertThatThrownBy(
            () ->
                WholeFile.write(
                    file,
                    out -> {
                      out.write(new byte[100_000]);
                      throw new IOException("No space left on device");
                    }))
        .isInstanceOf(OutputException.class)
        .hasMessage("cannot write " + file + ": No space left on device");

    assertThat(file).hasContent("old");
    assertThat(listing()).containsExactly(file);
  }

  @Test
  void linksAreFollowedAndStayLinksWhetherOrNotTheirFileExists() throws IOException {
    Files.createSymbolicLink(folder.resolve("inner"), Path.of("real"));
    Path link = Files.createSymbolicLink(folder.resolve("outer"), Path.of("inner"));

    for (String text : List.of("first", "second")) {
      write(link, text);
      assertThat(link).isSymbolicLink();
      assertThat(folder.resolve("real")).hasContent(text);
    }
  }

  @Test
  void aFolderAndALoopOfLinksAreRefused() throws IOException {
    Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));

    assertThatThrownBy(() -> write(loop, "")).isInstanceOf(OutputException.class);
    assertThatThrownBy(() -> write(folder, "")).hasMessageEndingWith("this is a folder");
  }

  @ParameterizedTest
  @ValueSource(strings = {"rw-------", "rw-rw-rw-", "rwxr-x---"})
  void permissionsSurvive(String mode) throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));

    write(file, "new");

    assertThat(file).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file))).isEqualTo(mode);
  }

  /** A device's compiler can finish just after the job that started it has ended. */
  @Test
  void anInterruptedThreadStillSavesTheFile() {
    Thread.currentThread().interrupt();
    try {
      write(folder.resolve("a"), "compiled");
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
    assertThat(folder.resolve("a")).hasContent("compiled");
  }

  @Test
  void standardOutputGetsTheBytesAsAPipeOrAsAFileThatIsAppendedTo() throws Exception {
    Process piped = program("/dev/fd/1").start();
    assertThat(piped.getInputStream()).hasContent("text");

    Path log = Files.writeString(folder.resolve("log"), "earlier ");
    program("/dev/fd/1")
        .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
        .start()
        .waitFor();
    assertThat(log).hasContent("earlier text");
  }

  @Test
  void aProcessThatIsStoppedInMidWriteLeavesNoDraft() throws Exception {
    assertThat(program(folder.resolve("a").toString(), "stop").start().waitFor()).isEqualTo(130);
    assertThat(listing()).isEmpty();
  }

  private List<Path> listing() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }

  private static void write(Path file, String text) {
    WholeFile.write(file, out -> out.write(text.getBytes(UTF_8)));
  }

  private static ProcessBuilder program(String... arguments) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Stream<String> start =
        Stream.of(java, "-cp", System.getProperty("java.class.path"), Program.class.getName());
    return new ProcessBuilder(Stream.concat(start, Stream.of(arguments)).toList());
  }

  static final class Program {
    public static void main(String[] args) {
      WholeFile.write(
          Path.of(args[0]),
          out -> {
            out.write("text".getBytes(UTF_8));
            if (args.length > 1) {
              System.exit(130);
            }
          });
    }

    private Program() {}
  }
}
