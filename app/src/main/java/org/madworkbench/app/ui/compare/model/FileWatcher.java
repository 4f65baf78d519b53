package org.madworkbench.app.ui.compare.model;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/**
 * Notices when a file that was read has changed. It polls, since a watch service misses changes
 * that are made through a link or from another machine.
 */
final class FileWatcher implements AutoCloseable {
  private static final int POLL_MILLIS = 400;

  private record Stamps(List<?> read, List<?> lastSeen) {}

  private final Map<Path, Stamps> files = new ConcurrentHashMap<>();
  private final Timer timer = new Timer("file-watcher", /* isDaemon= */ true);

  /** Calls {@code onChange} on the event thread. */
  FileWatcher(Consumer<Path> onChange) {
    timer.schedule(
        new TimerTask() {
          @Override
          public void run() {
            files.forEach((file, stamps) -> poll(file, stamps, onChange));
          }
        },
        POLL_MILLIS,
        POLL_MILLIS);
  }

  /** Reads a source, and watches it from just before that, even if it cannot be read yet. */
  Source.Content readAndWatch(Source source) {
    if (source instanceof Source.OnDisk onDisk) {
      List<?> now = stamp(onDisk.file());
      files.putIfAbsent(onDisk.file(), new Stamps(now, now));
    }
    return source.read();
  }

  void watchOnly(Collection<Path> open) {
    files.keySet().retainAll(open);
  }

  @Override
  public void close() {
    timer.cancel();
  }

  /** Waits until a file has stopped changing, so that it is not read while half written. */
  private void poll(Path file, Stamps stamps, Consumer<Path> onChange) {
    List<?> now = stamp(file);
    boolean changed = !now.equals(stamps.read) && now.equals(stamps.lastSeen);
    if (files.replace(file, stamps, new Stamps(changed ? now : stamps.read, now)) && changed) {
      SwingUtilities.invokeLater(() -> onChange.accept(file));
    }
  }

  private static List<?> stamp(Path file) {
    try {
      BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
      return Arrays.asList(facts.lastModifiedTime(), facts.size(), facts.fileKey());
    } catch (IOException missing) {
      return List.of();
    }
  }
}
