package org.madworkbench.kernels.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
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
  private static final Pattern INCLUDE = Pattern.compile("\\s*#include \"([^\"]+)\".*");

  /**
   * Reads a resource beside {@code anchor}. Each {@code #include "file"} is replaced by that
   * resource (beside {@code anchor}, or absolute), every time that it occurs.
   */
  public static ProgramSource resource(Class<?> anchor, String file) {
    StringBuilder text = new StringBuilder();
    expand(anchor, file, text, new HashSet<>());
    return new ProgramSource(file, text.toString(), "");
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

  private static void expand(Class<?> anchor, String file, StringBuilder text, Set<String> open) {
    if (!open.add(file)) {
      throw new IllegalArgumentException(file + " includes itself");
    }
    // With #line, a compiler's messages name the file and line as written.
    text.append("#line 1 \"").append(file).append("\"\n");
    int next = 1;
    for (String line : read(anchor, file).lines().toList()) {
      next++;
      Matcher include = INCLUDE.matcher(line);
      if (include.matches()) {
        expand(anchor, include.group(1), text, open);
        text.append("#line ").append(next).append(" \"").append(file).append("\"\n");
      } else {
        text.append(line).append('\n');
      }
    }
    open.remove(file);
  }

  /** The resources that went into the text, in order. */
  public List<String> files() {
    return FILE_START.matcher(text).results().map(start -> start.group(1)).distinct().toList();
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
