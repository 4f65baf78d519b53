package org.madworkbench.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.madworkbench.dataset.SmallImages;
import org.madworkbench.testing.Fixtures;
import org.madworkbench.testing.Prerequisites;

/** {@code java -jar}, on a jar that stands for the class path of the tests. */
@Timeout(120)
class RestartTest {
  @TempDir Path folder;

  @BeforeEach
  void writeTheJar() throws IOException {
    Prerequisites.require(Files.exists(Path.of("/proc/self/cmdline")), "Linux");
    Manifest manifest = new Manifest();
    Attributes main = manifest.getMainAttributes();
    main.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    main.put(Attributes.Name.MAIN_CLASS, Main.class.getName());
    main.put(
        Attributes.Name.CLASS_PATH,
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(entry -> Path.of(entry).toUri().toString())
            .collect(Collectors.joining(" ")));
    new JarOutputStream(Files.newOutputStream(folder.resolve("iqa.jar")), manifest).close();
  }

  /** Both outputs of a script, which has its own bytes whatever the locale of the tests. */
  private String shell(String script) throws Exception {
    Files.writeString(folder.resolve("script"), script);
    ProcessBuilder builder = new ProcessBuilder("/bin/sh", "script").directory(folder.toFile());
    builder.environment().put("JAVA", System.getProperty("java.home") + "/bin/java");
    Process process = builder.redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return output + "exit " + process.waitFor();
  }

  @Test
  void anyNameOpensInAnAsciiLocaleAndTheExitCodeComesBack() throws Exception {
    SmallImages.write(folder.resolve("a.png"), 0, 0);
    SmallImages.write(folder.resolve("b.png"), 0, 9);

    String output =
        shell(
            """
            jar=$PWD/iqa.jar
            mkdir übrig && mv a.png übrig && mv b.png 'übrig/größer "画像".png' && cd übrig
            LC_ALL=C "$JAVA" -jar "$jar" compare a.png gr*.png --metrics psnr --format csv \\
              --fail-if 'psnr < 99'
            status=$?
            cd .. && rm -r übrig
            exit $status
            """);

    assertThat(output).contains("größer \"\"画像\"\".png\",48,48,").endsWith("exit 1");
  }

  @Test
  void theLaunchersMemoryOptionsHoldUnlessTheUserHasOthers() throws Exception {
    String start = "IQA_JAVA_OPTS=-XX:+PrintCommandLineFlags \"$JAVA\" %s -jar iqa.jar --version";

    assertThat(shell(start.formatted("")))
        .contains("-XX:MaxRAMPercentage=80", "-XX:+UseParallelGC", "-XX:NewRatio=100")
        .endsWith("exit 0");
    assertThat(shell(start.formatted("-Xmx64m -XX:+UseG1GC")))
        .contains("-XX:MaxHeapSize=67108864", "-XX:+UseG1GC")
        .endsWith("exit 0");
  }

  @ParameterizedTest
  @ValueSource(strings = {"iqa", "iqa.cmd", "app/src/packaging/jpackage.xml"})
  void everyWayToStartHasTheSameOptionsForMemoryAndCompiling(String file) {
    List<String> memory =
        JavaOptions.of(List.of(), "", false).stream()
            .filter(option -> option.matches("-XX:(Max|New|\\+Use).*"))
            .toList();

    assertThat(memory).hasSize(4);
    assertThat(Fixtures.projectRoot().resolve(file))
        .content()
        .contains(memory)
        .contains(JavaOptions.QUICK_COMPILING);
  }

  @Test
  void scoresMayComeThroughAPipe() throws Exception {
    SmallImages.text(folder.resolve("s.csv"), "mad,mos\n1,3\n2,2\n3,1\n");

    assertThat(shell("cat s.csv | \"$JAVA\" -jar iqa.jar evaluate /dev/stdin --format csv"))
        .contains("mad,all,3,1,1,")
        .endsWith("exit 0");
  }
}
