package org.madworkbench.kernels.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.Function;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What can only be seen in a JVM that no launcher has prepared. */
@DisabledOnOs(OS.WINDOWS)
class FreshProcessTest {
  @Test
  void divisionByZeroStillThrowsOnceADeviceHasRun() throws IOException {
    TestDevices.get();
    assertThat(run(Map.of())).contains("ArithmeticException");
  }

  @Test
  void compilingLeavesTheJvmItsCrashHandler() throws IOException {
    TestDevices.get();
    assertThat(run(Map.of())).contains("same SIGSEGV handler: true");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void withNoPlatformTheMessageSaysWhatToInstall(@TempDir Path empty) throws IOException {
    assertThat(run(Map.of("OCL_ICD_VENDORS", empty.toString())))
        .contains("no OpenCL device was found", "pocl-opencl-icd");
  }

  @Test
  void aMissingJnaIsNotBlamedOnTheDriver() throws IOException {
    String withoutJna =
        Stream.of(System.getProperty("java.class.path").split(":", -1))
            .filter(entry -> !entry.contains("/jna"))
            .collect(Collectors.joining(":"));

    assertThat(run(Map.of("CLASSPATH", withoutJna), Adviser.class))
        .contains("cannot load the OpenCL bindings", "jna")
        .doesNotContain("driver");
  }

  @Test
  void aMissingTemporaryFolderIsNotBlamedOnTheDriver(@TempDir Path folder) throws IOException {
    Path missing = folder.resolve("missing");

    assertThat(run(Map.of("JDK_JAVA_OPTIONS", "-Djava.io.tmpdir=" + missing), Adviser.class))
        .contains("cannot write " + missing)
        .doesNotContain("driver");
  }

  /** A full disk leaves such a file, and JOCL on its own would load it ever after. */
  @Test
  @EnabledOnOs(value = OS.LINUX, architectures = "amd64")
  void aFileWithTheNameOfJoclsLibraryIsNotLoaded(@TempDir Path folder) throws IOException {
    TestDevices.get();
    Files.createFile(folder.resolve("libJOCL_2_0_6-linux-x86_64.so"));

    assertThat(run(Map.of("JDK_JAVA_OPTIONS", "-Djava.io.tmpdir=" + folder), Adviser.class))
        .contains("found a device");
  }

  private static String run(Map<String, String> environment) throws IOException {
    return run(environment, User.class);
  }

  private static String run(Map<String, String> environment, Class<?> main) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder builder =
        new ProcessBuilder(
            java,
            "-Xint", // Compiled code would trip a one-shot handler, and so hide it.
            main.getName());
    builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    builder.environment().remove("POCL_SIGFPE_HANDLER");
    builder.environment().putAll(environment);
    return new String(
        builder.redirectErrorStream(true).start().getInputStream().readAllBytes(), UTF_8);
  }

  static final class Adviser {
    public static void main(String[] args) {
      System.out.println(Devices.all().isEmpty() ? Devices.advice() : "found a device");
    }

    private Adviser() {}
  }

  static final class User {
    public static void main(String[] args) {
      long before = segvHandler();
      try (Context context = Devices.get(0).open()) {
        String neverCached = "kernel void k(global long *a) { *a = " + System.nanoTime() + "; }";
        context.build(new ProgramSource("k", neverCached, ""));
        System.out.println("same SIGSEGV handler: " + (segvHandler() == before));
        System.out.println(7 / args.length);
      }
    }

    private static long segvHandler() {
      long[] action = new long[32];
      Function.getFunction("c", "sigaction").invokeInt(new Object[] {11, null, action});
      return action[0];
    }

    private User() {}
  }
}
