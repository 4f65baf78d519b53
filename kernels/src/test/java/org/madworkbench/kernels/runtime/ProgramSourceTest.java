package org.madworkbench.kernels.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProgramSourceTest {
  @Test
  void aLogThatCountsThroughTheWholeTextIsGivenTheWrittenLines() {
    ProgramSource source =
        ProgramSource.of(
                ProgramSourceTest.class, "mine.cl", "first\n#include \"factor.cl\"\nthird\n")
            .define("A", 1);
    List<String> lines = source.text().lines().toList();
    String log =
        Stream.of(
                lines.indexOf("first") + 1,
                lines.indexOf("#line 1 \"factor.cl\"") + 2,
                lines.indexOf("third") + 1,
                1)
            .map(line -> "<kernel>:" + line + ":7: error: no")
            .collect(Collectors.joining("\n"));
    String placed = source.withWrittenPlaces(log);
    assertThat(placed.lines())
        .containsExactly(
            "mine.cl:1:7: error: no",
            "factor.cl:1:7: error: no",
            "mine.cl:3:7: error: no",
            "<kernel>:1:7: error: no");
    assertThat(
            CompilerMessage.in(placed, "mine.cl").stream()
                .flatMapToInt(message -> message.line().stream()))
        .containsExactly(1, 3);
  }
}
