package org.madworkbench.kernels.runtime;

import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/**
 * One line of a build log.
 *
 * @param line where in the file it points, counting from 1; empty if it names no line of that file
 */
public record CompilerMessage(String text, OptionalInt line, boolean isError) {
  /** Compilers put "error" before or after the place, but all write that as FILE:LINE. */
  public static List<CompilerMessage> in(String log, String file) {
    Pattern place =
        Pattern.compile(
            "(?:^|[\\s/=])" + Pattern.quote(ProgramSource.inMessages(file)) + "[:(](\\d{1,9})");
    return log.lines()
        .filter(text -> !text.isBlank())
        .map(
            text ->
                new CompilerMessage(
                    text,
                    place
                        .matcher(text)
                        .results()
                        .mapToInt(at -> Integer.parseInt(at.group(1)))
                        .findFirst(),
                    text.contains("error:")))
        .toList();
  }
}
