package org.madworkbench.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.madworkbench.app.Main;
import org.madworkbench.testing.Fixtures;

/** What a command line printed and returned. */
record Outcome(int exitCode, String out, String err) {
  /** Runs {@code iqa} in this process. */
  static Outcome iqa(Object... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int code =
        Iqa.run(Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new), out, err);
    return new Outcome(code, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Runs {@code iqa} in a process of its own, from {@code folder}. */
  static Outcome iqaIn(Path folder, List<String> javaOptions, Object... arguments)
      throws IOException, InterruptedException {
    List<String> line = new ArrayList<>();
    line.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    line.addAll(javaOptions);
    line.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    Arrays.stream(arguments).map(String::valueOf).forEach(line::add);
    File err = folder.resolve("stderr.txt").toFile();
    Process process =
        new ProcessBuilder(line).directory(folder.toFile()).redirectError(err).start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Outcome(process.waitFor(), out, Files.readString(err.toPath()));
  }

  static Path sample(String name) {
    return Fixtures.projectRoot().resolve("sample-images").resolve(name);
  }

  /** Standard output read as CSV. */
  List<Map<String, String>> rows() {
    try (CSVParser parser = CSVParser.parse(out, CSVFormat.RFC4180.builder().setHeader().get())) {
      return parser.stream().map(CSVRecord::toMap).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Checks for this exit code, no result, and a single line that holds all the words. */
  void assertRefused(int code, String... words) {
    assertThat(err).startsWith("iqa: ").hasLineCount(1).contains(words).doesNotContain("Exception");
    assertThat(exitCode).isEqualTo(code);
    assertThat(out).isEmpty();
  }
}
