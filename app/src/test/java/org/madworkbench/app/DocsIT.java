package org.madworkbench.app;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.madworkbench.kernels.runtime.Devices;
import org.madworkbench.testing.Fixtures;
import org.madworkbench.testing.Prerequisites;

/**
 * Follows each page of the manual in a freshly unpacked release: runs its {@code sh} blocks in
 * order, and compiles and runs its {@code java} blocks, which are statements without imports or
 * else a JUnit test. Its {@code python} blocks run too.
 */
@DisabledOnOs(OS.WINDOWS)
class DocsIT {
  private static final Path ROOT = Fixtures.projectRoot();
  private static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));
  private static final int PATIENCE_MINUTES = 10;

  private static final Pattern NEEDS_A_DEVICE =
      Pattern.compile("iqa (bench|tune)|--(engine (hybrid|opencl)|variant|device)");
  private static final Pattern LINK = Pattern.compile("]\\(([^)#:]+)[)#]");

  private static final String EXAMPLES =
      """
      import java.nio.file.*;
      import java.util.*;
      import org.madworkbench.kernels.engine.*;

      class Examples {
        public static void main(String[] args) throws Exception {
          // examples
        }
      }
      """;

  /** Goes before a test class, since Java runs the first class of a source file. */
  private static final String TEST_RUNNER =
      """
    class Runner {
      public static void main(String[] args) throws Exception {
        for (var test : $1.class.getDeclaredMethods()) {
          test.invoke(new $1());
        }
      }
    }
    $0""";

  @TempDir Path folder;

  static Stream<Named<Path>> pages() throws IOException {
    try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
      return Stream.concat(Stream.of(ROOT.resolve("README.md")), docs.sorted())
          .filter(page -> page.toString().endsWith(".md") && Files.exists(page))
          .map(page -> Named.of(page.getFileName().toString(), page))
          .toList()
          .stream();
    }
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("pages")
  void linksLeadSomewhere(Path page) throws IOException {
    assertThat(LINK.matcher(Files.readString(page)).results().map(link -> link.group(1)))
        .allSatisfy(link -> assertThat(page.resolveSibling(link)).exists());
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("pages")
  void examplesRun(Path page) throws Exception {
    String archive = "app/target/mad-workbench-" + System.getProperty("project.version");
    run("tar", "-xzf", ROOT.resolve(archive + ".tar.gz").toString(), "--strip-components=1");

    String text = Files.readString(page);
    for (String test : blocks(text, "java").stream().filter(DocsIT::isTest).toList()) {
      Files.writeString(
          folder.resolve("Runner.java"), test.replaceFirst("(?m)^class (\\w+)", TEST_RUNNER));
      URI junit = Test.class.getProtectionDomain().getCodeSource().getLocation().toURI();
      run(JAVA_HOME + "/bin/java", "-cp", "lib/mad-workbench.jar:" + Path.of(junit), "Runner.java");
    }
    for (String script : blocks(text, "python")) {
      run(pythonWithJPype(), "-c", script);
    }
    List<String> examples = blocks(text, "java").stream().filter(block -> !isTest(block)).toList();
    if (!examples.isEmpty()) {
      String body = examples.stream().map(example -> "{\n" + example + "}\n").collect(joining());
      Files.writeString(
          folder.resolve("Examples.java"), coreImports() + EXAMPLES.replace("// examples", body));
      run(JAVA_HOME + "/bin/java", "-cp", "lib/mad-workbench.jar", "Examples.java");
    }

    for (String commands : blocks(text, "sh")) {
      if (NEEDS_A_DEVICE.matcher(commands).find()) {
        Prerequisites.require(!Devices.all().isEmpty(), "an OpenCL device");
      }
      run("bash", "-euo", "pipefail", "-c", commands);
    }
  }

  private static boolean isTest(String block) {
    return block.contains("@Test");
  }

  private static String pythonWithJPype() throws IOException, InterruptedException {
    String python = System.getProperty("python", "python3");
    Process trial = new ProcessBuilder("env", python, "-c", "import jpype, numpy").start();
    Prerequisites.require(trial.waitFor() == 0, "Python with JPype and NumPy");
    return python;
  }

  private static String coreImports() throws IOException {
    Path sources = ROOT.resolve("iqa-core/src/main/java");
    try (Stream<Path> files = Files.walk(sources)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> sources.relativize(file.getParent()).toString().replace('/', '.'))
          .distinct()
          .map(name -> "import " + name + ".*;\n")
          .collect(joining());
    }
  }

  private static List<String> blocks(String page, String language) {
    return Pattern.compile(
            "^ *```" + language + "\n(.*?)^ *```", Pattern.DOTALL | Pattern.MULTILINE)
        .matcher(page)
        .results()
        .map(block -> block.group(1))
        .toList();
  }

  private void run(String... command) throws IOException, InterruptedException {
    Path log = folder.resolve(".log");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectInput(new File("/dev/null"))
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().merge("PATH", folder.toString(), (path, first) -> first + ":" + path);
    builder.environment().put("JAVA_HOME", JAVA_HOME.toString());
    builder.environment().put("IQA_HOME", folder.resolve(".home").toString());
    // A command that opens the window would wait for a person.
    builder.environment().remove("DISPLAY");
    Process process = builder.start();
    try {
      boolean ended = process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES);
      String story = String.join(" ", command) + "\n" + Files.readString(log);
      assertThat(ended).as(story).isTrue();
      assertThat(process.exitValue()).as(story).isZero();
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
  }
}
