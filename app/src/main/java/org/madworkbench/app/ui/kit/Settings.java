package org.madworkbench.app.ui.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.function.Function;
import org.madworkbench.io.FileErrors;
import org.madworkbench.io.OutputException;
import org.madworkbench.io.UserFolders;
import org.madworkbench.io.WholeFile;

/**
 * What the window remembers, in a UTF-8 properties file. Keys are lower case and start with their
 * tab, as in {@code compare.view}.
 *
 * <p>Saving changes only the keys that were put, so those of a later release, or of a second
 * window, survive. A file that cannot be understood is copied aside before it is replaced.
 */
public final class Settings {
  private final Path file;
  private final Properties values = new Properties();
  private final Map<String, String> changes = new HashMap<>();
  private final List<String> unreported = new ArrayList<>();
  private Consumer<String> onProblem = unreported::add;
  private boolean damaged;

  /** The user's own settings. */
  public static Settings load() {
    return new Settings(UserFolders.config().resolve("window.properties"));
  }

  /** Reads {@code file}. If that fails, the defaults hold and {@link #onProblem} is told. */
  public Settings(Path file) {
    this.file = file;
    try {
      if (!read(values)) {
        reportDamage("The settings in " + file + " are damaged");
      }
    } catch (IOException e) {
      onProblem.accept(FileErrors.cannotRead(file, e).getMessage() + ". Defaults are in use.");
    }
  }

  /** Sends past and future problems to {@code listener}, each as a line for the user. */
  public synchronized void onProblem(Consumer<String> listener) {
    onProblem = listener;
    unreported.forEach(listener);
    unreported.clear();
  }

  /** The value, unless it is absent or {@code parser} throws IllegalArgumentException. */
  public synchronized <T> Optional<T> parse(String key, Function<String, T> parser) {
    try {
      return Optional.ofNullable(values.getProperty(key))
          .filter(text -> !text.isEmpty())
          .map(parser);
    } catch (IllegalArgumentException e) {
      put(key, "");
      reportDamage("The setting " + key + " in " + file + " is not understood");
      return Optional.empty();
    }
  }

  public String get(String key, String fallback) {
    return parse(key, text -> text).orElse(fallback);
  }

  public int get(String key, int fallback) {
    return parse(key, text -> Integer.valueOf(text.strip())).orElse(fallback);
  }

  public boolean get(String key, boolean fallback) {
    return get(key, fallback ? Flag.TRUE : Flag.FALSE) == Flag.TRUE;
  }

  public <E extends Enum<E>> E get(String key, E fallback) {
    Class<E> type = fallback.getDeclaringClass();
    return parse(key, text -> Enum.valueOf(type, text.strip().toUpperCase(Locale.ROOT)))
        .orElse(fallback);
  }

  /**
   * Remembers a text, number, flag, path or enum constant; an empty text forgets the key. The
   * window saves it later.
   */
  public synchronized void put(String key, Object value) {
    String text =
        value instanceof Enum<?> constant
            ? constant.name().toLowerCase(Locale.ROOT)
            : value.toString();
    if (!text.equals(values.setProperty(key, text))) {
      changes.put(key, text);
    }
  }

  /**
   * Writes what has changed, if anything.
   *
   * @throws OutputException if that fails, in which case the file is as it was
   */
  public void save() {
    Map<String, String> saved;
    boolean keepCopy;
    synchronized (this) {
      saved = Map.copyOf(changes);
      keepCopy = damaged;
    }
    if (saved.isEmpty()) {
      return;
    }
    Properties merged = new Properties();
    try {
      if ((!read(merged) || keepCopy) && Files.exists(file)) {
        WholeFile.write(unusedCopyName(), out -> Files.copy(file, out));
      }
    } catch (IOException e) {
      throw FileErrors.cannotWrite(file, e);
    }
    merged.putAll(saved);
    merged.values().removeIf(""::equals);
    WholeFile.write(file, out -> merged.store(new OutputStreamWriter(out, UTF_8), "MAD Workbench"));
    synchronized (this) {
      changes.entrySet().removeAll(saved.entrySet());
      damaged = false;
    }
  }

  /** Reads what it can, and tells whether that was everything. */
  private boolean read(Properties into) throws IOException {
    boolean whole = true;
    try {
      // Some editors start a file with a byte-order mark.
      into.load(new StringReader(Files.readString(file).replace("\ufeff", "")));
    } catch (NoSuchFileException e) {
      return true;
    } catch (CharacterCodingException | IllegalArgumentException e) {
      whole = false;
    }
    // Almost any bytes are a valid properties file, so damage shows as keys we would never write.
    boolean oddKeys = into.keySet().removeIf(key -> !key.toString().matches("[\\w.-]+"));
    return whole && !oddKeys;
  }

  private void reportDamage(String what) {
    damaged = true;
    onProblem.accept(
        what + ", so defaults stand in. A copy is kept as " + unusedCopyName().getFileName() + ".");
  }

  private Path unusedCopyName() {
    for (int number = 1; ; number++) {
      Path copy = file.resolveSibling(file.getFileName() + ".damaged-" + number);
      if (!Files.exists(copy)) {
        return copy;
      }
    }
  }

  private enum Flag {
    TRUE,
    FALSE
  }
}
