package org.madworkbench.dataset.pairs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.io.InputException;

/**
 * Turns names, which may have been written on another system, into files. A name that exists as it
 * stands is always taken as it stands. Threads may share one finder.
 */
public final class ImageFinder {
  private static final Pattern WINDOWS_ROOT = Pattern.compile("[A-Za-z]:/|//");

  private final Path base;
  private final String foreignFolder;

  /** Where the images that did not move are found. */
  private final Optional<ImageFinder> unmoved;

  private final Map<Path, Map<String, List<Path>>> listings = new ConcurrentHashMap<>();

  /** Finds names relative to {@code base}. */
  public ImageFinder(Path base) {
    this(base, "", Optional.empty());
  }

  private ImageFinder(Path base, String foreignFolder, Optional<ImageFinder> unmoved) {
    this.unmoved = unmoved;
    this.base = base;
    this.foreignFolder = foreignFolder;
  }

  /**
   * A finder that also follows full Windows paths into {@code base}, if the folder that they share
   * was copied there. All are shortened alike, so two names never fall on one file.
   */
  public static ImageFinder adaptedTo(Path base, List<String> names) {
    ImageFinder plain = new ImageFinder(base);
    List<String> foreign =
        names.stream()
            .map(ImageFinder::withSlashes)
            .filter(name -> WINDOWS_ROOT.matcher(name).lookingAt())
            .toList();
    if (foreign.isEmpty() || plain.anyExists(foreign)) {
      return plain;
    }
    String first = foreign.get(0);
    for (int end = first.indexOf('/', 2); end >= 0; end = first.indexOf('/', end + 1)) {
      ImageFinder moved = new ImageFinder(base, first.substring(0, end + 1), Optional.empty());
      if (!foreign.stream().allMatch(moved::isForeign)) {
        break;
      }
      if (moved.anyExists(foreign)) {
        return moved;
      }
    }
    return plain;
  }

  /**
   * A finder that looks in {@code folder} for the images that this one misses. The folder may have
   * another name than before, or be one of the moved folders itself.
   *
   * @throws InputException if none of them is there
   */
  public ImageFinder movedTo(Path folder, List<String> names) {
    List<String> lost =
        names.stream()
            .distinct()
            .filter(name -> !exists(name))
            .map(ImageFinder::withSlashes)
            .toList();
    if (lost.isEmpty()) {
      return this;
    }
    String shared = lost.get(0).substring(0, Names.sharedFolder(lost));
    Path place = folder.toAbsolutePath();
    for (Path root : Stream.of(place, place.getParent()).filter(Objects::nonNull).toList()) {
      for (int end = 0; end <= shared.length(); end++) {
        if (end == 0 || shared.charAt(end - 1) == '/') {
          ImageFinder moved = new ImageFinder(root, shared.substring(0, end), Optional.of(this));
          if (moved.anyExists(lost)) {
            return moved;
          }
        }
      }
    }
    throw new InputException(folder + ": holds none of the missing images, such as " + lost.get(0));
  }

  /** The folder that names are relative to. */
  public Path base() {
    return base;
  }

  /** The Windows folder for which {@link #base} stands in. */
  Optional<String> foreignFolder() {
    return Optional.of(foreignFolder).filter(folder -> !folder.isEmpty());
  }

  /**
   * The file called {@code name}, allowing for backslashes and another letter case. It need not
   * exist.
   *
   * @throws InputException if the name cannot be a file's, or fits several files equally well
   */
  public Path find(String name) {
    if (name.isBlank()) {
      throw new InputException("the row names no image");
    }
    if (unmoved.isPresent() && unmoved.get().exists(name)) {
      return unmoved.get().find(name);
    }
    try {
      Path exact = base.resolve(name);
      if (Files.exists(exact)) {
        return exact;
      }
      String local = withSlashes(name);
      Path wanted = Path.of(isForeign(local) ? local.substring(foreignFolder.length()) : local);
      Path found = wanted.isAbsolute() ? wanted.getRoot() : base;
      for (Path part : wanted) {
        found = child(found, part.toString());
      }
      return found;
    } catch (InvalidPathException e) {
      throw new InputException(name + ": not a possible file name here: " + e.getReason(), e);
    }
  }

  public boolean anyExists(List<String> names) {
    return names.stream().anyMatch(this::exists);
  }

  private boolean exists(String name) {
    try {
      return Files.isRegularFile(find(name));
    } catch (InputException reportedInItsRow) {
      return false;
    }
  }

  private boolean isForeign(String name) {
    return !foreignFolder.isEmpty()
        && name.regionMatches(true, 0, foreignFolder, 0, foreignFolder.length());
  }

  private Path child(Path folder, String name) {
    Path exact = folder.resolve(name);
    if (Files.exists(exact)) {
      return exact;
    }
    List<Path> alike =
        listings
            .computeIfAbsent(folder, ImageFinder::list)
            .getOrDefault(Names.fold(name), List.of());
    if (alike.size() > 1) {
      throw new InputException(exact + ": could be " + alike.get(0) + " or " + alike.get(1));
    }
    return alike.isEmpty() ? exact : alike.get(0);
  }

  private static Map<String, List<Path>> list(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .sorted()
          .collect(
              Collectors.groupingBy(
                  file -> Names.fold(file.getFileName().toString()),
                  Collectors.toCollection(ArrayList::new)));
    } catch (IOException | UncheckedIOException reportedWhenTheImageIsRead) {
      return Map.of();
    }
  }

  private static String withSlashes(String name) {
    return name.replace('\\', '/');
  }
}
