package org.madworkbench.kernels.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Self-contained OpenCL C and its compiler options.
 *
 * @param name what messages call it
 */
public record ProgramSource(String name, String text, String options) {
  private static final Pattern FILE_START = Pattern.compile("#line 1 \"([^\"]+)\"");
  private static final Pattern LINE = Pattern.compile("#line (\\d+) \"([^\"]+)\"");
  private static final Pattern UNNAMED_PLACE = Pattern.compile("<kernel>:(\\d{1,9})");
  private static final Pattern INCLUDE = Pattern.compile("\\s*#include \"([^\"]+)\".*");

  /**
   * Reads a resource beside {@code anchor}. Each {@code #include "file"} is replaced by that
   * resource (beside {@code anchor}, or absolute), every time that it occurs.
   */
  public static ProgramSource resource(Class<?> anchor, String file) {
    StringBuilder text = new StringBuilder();
    expand(anchor, file, read(anchor, file), text, new HashSet<>(Set.of(file)));
    return new ProgramSource(file, text.toString(), "");
  }

  /**
   * The same for text that is no resource. It can include only resources: any other file could
   * change behind the cache's back, so that line becomes a compiler's error.
   */
  public static ProgramSource of(Class<?> anchor, String name, String written) {
    StringBuilder text = new StringBuilder();
    expand(anchor, name, written, text, new HashSet<>());
    return new ProgramSource(name, text.toString(), "");
  }

  /** A resource for people to edit: its includes are written out, apart from {@code kept}. */
  public static String inlined(Class<?> anchor, String file, List<String> kept) {
    StringBuilder text = new StringBuilder();
    for (String line : read(anchor, file).lines().toList()) {
      Matcher include = INCLUDE.matcher(line);
      if (include.matches() && !kept.contains(include.group(1))) {
        text.append('\n').append(inlined(anchor, include.group(1), kept));
      } else {
        text.append(line).append('\n');
      }
    }
    return text.toString().replace("\n\n\n", "\n\n");
  }

  /** What a compiler's messages call a file: its name, less what would end a C string. */
  public static String inMessages(String file) {
    return file.replaceAll("[^ -~]|[\"\\\\]", "_");
  }

  /** One resource as it is written, with its includes left alone. */
  public static String read(Class<?> anchor, String file) {
    try (InputStream in = anchor.getResourceAsStream(file)) {
      if (in == null) {
        throw new IllegalArgumentException("no resource " + file + " beside " + anchor);
      }
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void expand(
      Class<?> anchor, String file, String written, StringBuilder text, Set<String> open) {
    // With #line, a compiler's messages name the file and line as written.
    String quoted = " \"" + inMessages(file) + "\"\n";
    text.append("#line 1").append(quoted);
    int next = 1;
    for (String line : written.lines().toList()) {
      next++;
      Matcher include = INCLUDE.matcher(line);
      if (!include.matches()) {
        text.append(line).append('\n');
        continue;
      }
      String included = include.group(1);
      if (!included.endsWith(".cl") || anchor.getResource(included) == null) {
        text.append("#error \"").append(included).append(" is not a built-in file\"\n");
      } else if (open.add(included)) {
        expand(anchor, included, read(anchor, included), text, open);
        open.remove(included);
        text.append("#line ").append(next).append(quoted);
      } else {
        throw new IllegalArgumentException(included + " includes itself");
      }
    }
  }

  /** The resources that went into the text, in order. */
  public List<String> files() {
    return FILE_START.matcher(text).results().map(start -> start.group(1)).distinct().toList();
  }

  /**
   * A build log whose places are files and lines as they were written. NVIDIA's compiler ignores
   * {@code #line} in its messages, and counts through the whole text.
   */
  String withWrittenPlaces(String log) {
    return UNNAMED_PLACE
        .matcher(log)
        .replaceAll(
            place ->
                Matcher.quoteReplacement(
                    writtenPlace(Integer.parseInt(place.group(1))).orElse(place.group())));
  }

  private Optional<String> writtenPlace(int lineOfText) {
    List<String> before = text.lines().limit(Math.max(0, lineOfText - 1)).toList();
    for (int distance = 0; distance < before.size(); distance++) {
      Matcher directive = LINE.matcher(before.get(before.size() - 1 - distance));
      if (directive.matches()) {
        return Optional.of(
            directive.group(2) + ":" + (Integer.parseInt(directive.group(1)) + distance));
      }
    }
    return Optional.empty();
  }

  /** Adds a macro, as {@code -D} does. It goes into the text, so the value may hold spaces. */
  public ProgramSource define(String macro, Object value) {
    return new ProgramSource(name, "#define " + macro + " " + value + "\n" + text, options);
  }

  /** Adds a compiler option such as {@code -cl-mad-enable}. */
  public ProgramSource option(String option) {
    return new ProgramSource(name, text, (options + " " + option).strip());
  }

  /** Whether {@link Context#build} would find it compiled. This does not start the device. */
  public boolean isCachedFor(Device device) {
    return ProgramCache.standard().read(device, this).isPresent();
  }
}
