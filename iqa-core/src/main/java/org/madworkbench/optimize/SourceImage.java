package org.madworkbench.optimize;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.madworkbench.dataset.pairs.FolderListing;
import org.madworkbench.image.Pictures;
import org.madworkbench.io.FileErrors;
import org.madworkbench.io.InputException;
import org.madworkbench.io.OutOfMemory;

/**
 * An image to work on.
 *
 * @param name where it lies below the folder that it was found in, with forward slashes
 */
public record SourceImage(Path file, String name) {
  /**
   * The images in these folders, and these files themselves, each once. In a folder, what is hidden
   * or lacks an image's extension is passed over, and so are the output folder and what earlier
   * runs wrote into other subfolders.
   *
   * @throws InputException if a folder cannot be listed
   */
  public static List<SourceImage> findIn(List<Path> paths, Optional<Path> output) {
    Optional<Path> written = output.map(SourceImage::resolved);
    Map<Path, SourceImage> found = new LinkedHashMap<>();
    for (Path path : paths) {
      if (!Files.isDirectory(path)) {
        found.putIfAbsent(
            path.toAbsolutePath().normalize(),
            new SourceImage(path, String.valueOf(path.getFileName())));
        continue;
      }
      // Sources may lie in the output folder, so long as they were asked for by their own folder.
      Optional<Path> passedOver = written.filter(folder -> !resolved(path).startsWith(folder));
      Map<Path, Set<Path>> earlierOutputs = new HashMap<>();
      for (String name : FolderListing.files(path)) {
        Path file = path.resolve(name);
        if (Pictures.hasImageExtension(file)
            && passedOver.filter(resolved(file)::startsWith).isEmpty()
            && !isEarlierOutput(path, name, earlierOutputs)) {
          found.putIfAbsent(file.toAbsolutePath().normalize(), new SourceImage(file, name));
        }
      }
    }
    return List.copyOf(found.values());
  }

  /** To compress such a file again would add its loss to the first one's. */
  private static boolean isEarlierOutput(Path root, String name, Map<Path, Set<Path>> byFolder) {
    return IntStream.range(0, name.length())
        .filter(end -> name.charAt(end) == '/')
        .mapToObj(end -> root.resolve(name.substring(0, end)))
        .anyMatch(
            folder ->
                byFolder.computeIfAbsent(folder, Ledger::writtenIn).contains(root.resolve(name)));
  }

  /** Without links, as far as it exists. */
  public static Path resolved(Path path) {
    Path absolute = path.toAbsolutePath();
    try {
      return absolute.toRealPath();
    } catch (IOException missing) {
      Path parent = absolute.getParent();
      return parent == null
          ? absolute
          : resolved(parent).resolve(absolute.getFileName()).normalize();
    }
  }

  /** The whole file, or an {@link InputException}. */
  public byte[] read() {
    try {
      // A pipe in a folder would never end.
      if (Files.exists(file) && !Files.isRegularFile(file)) {
        throw new InputException(file + ": not a file");
      }
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw FileErrors.cannotRead(file, e);
    } catch (OutOfMemoryError full) {
      throw new InputException(file + ": " + OutOfMemory.advice(), full);
    }
  }
}
