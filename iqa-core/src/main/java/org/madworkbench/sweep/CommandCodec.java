package org.madworkbench.sweep;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.madworkbench.image.EncoderInput;
import org.madworkbench.image.Picture;
import org.madworkbench.io.OutputException;
import org.madworkbench.io.OutsideProgram;
import org.madworkbench.io.ScratchFolder;

/**
 * A user's own encoder. It runs in the current folder, with no shell and under a time limit, on
 * temporary files whose names we choose.
 *
 * @param command the program, then its arguments with their placeholders
 * @param timeLimit for one file; if absent, two minutes and one more for each megapixel
 */
public record CommandCodec(
    String name, String extension, List<String> command, Optional<Duration> timeLimit)
    implements Codec {
  private static final String QUALITY = "{quality}";
  private static final String INPUT = "{input}";
  private static final String OUTPUT = "{output}";

  private static final Pattern DEFINITION = Pattern.compile("(?s)([\\w+.-]+)\\.(\\p{Alnum}+)=(.*)");

  /** Plain characters and quoted runs, up to a space. A backslash is plain, for Windows' paths. */
  private static final Pattern WORD = Pattern.compile("(?:[^\\s'\"]|'[^']*'|\"[^\"]*\")++");

  private static final Pattern QUOTED = Pattern.compile("'([^']*)'|\"([^\"]*)\"");

  public CommandCodec {
    command = List.copyOf(command);
  }

  /**
   * Reads text such as {@code slow.webp=cwebp -m 6 -q {quality} {input} -o {output}}.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public static CommandCodec parse(String definition) {
    Matcher parts = DEFINITION.matcher(definition.strip());
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "'"
              + definition
              + "' is not of the form NAME.EXT=COMMAND, with letters and digits in the name");
    }
    String line = parts.group(3);
    if (!WORD.matcher(line).replaceAll("").isBlank()) {
      throw new IllegalArgumentException("a quote is not closed in '" + line + "'");
    }
    if (!line.contains(INPUT) || !line.contains(OUTPUT)) {
      throw new IllegalArgumentException(
          "the command '" + line + "' needs both " + INPUT + " and " + OUTPUT);
    }
    List<String> words =
        WORD.matcher(line)
            .results()
            .map(word -> QUOTED.matcher(word.group()).replaceAll("$1$2"))
            .toList();
    return new CommandCodec(parts.group(1), parts.group(2), words, Optional.empty());
  }

  public CommandCodec withTimeLimit(Duration limit) {
    return new CommandCodec(name, extension, command, Optional.of(limit));
  }

  @Override
  public String label() {
    return name;
  }

  /** If it does not, the score shows it. */
  @Override
  public boolean keepsTransparency() {
    return true;
  }

  @Override
  public boolean takesQuality() {
    return command.stream().anyMatch(word -> word.contains(QUALITY));
  }

  @Override
  public Optional<String> missingProgram() {
    return program().isInstalled() ? Optional.empty() : Optional.of(program().missingMessage());
  }

  @Override
  public Optional<String> obstacle(Picture picture) {
    return picture.isAnimated() ? Optional.of(Encoder.STILLS_ONLY) : missingProgram();
  }

  @Override
  public byte[] encode(EncoderInput input, int quality) {
    try (ScratchFolder folder = ScratchFolder.create()) {
      folder.write("in.png", input.png());
      Path output = folder.resolve("out." + extension).toAbsolutePath();
      List<String> arguments =
          command.stream()
              .skip(1)
              .map(
                  word ->
                      word.replace(QUALITY, Integer.toString(quality))
                          .replace(INPUT, output.resolveSibling("in.png").toString())
                          .replace(OUTPUT, output.toString()))
              .toList();
      program()
          .runIn(
              Path.of(""),
              folder,
              timeLimit.orElse(OutsideCodec.timeLimit(input.picture())),
              arguments);
      if (!Files.isRegularFile(output)) {
        throw new OutputException(
            "cannot encode " + name + ": " + command.get(0) + " wrote no file at " + OUTPUT);
      }
      return Files.readAllBytes(output);
    } catch (OutsideProgram.Failure | IOException e) {
      throw new OutputException("cannot encode " + name + ": " + e.getMessage(), e);
    }
  }

  private OutsideProgram program() {
    return new OutsideProgram(command.get(0), "");
  }

  @Override
  public String toString() {
    return name;
  }
}
