package org.madworkbench.dataset.pairs;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.io.FileErrors;
import org.madworkbench.parallel.Workers;

/** Lists a folder's files without those that systems and archivers leave behind. */
public final class FolderListing {
  private static final Set<String> LITTER =
      Set.of("thumbs.db", "ehthumbs.db", "desktop.ini", "__macosx", "@eadir", "$recycle.bin");

  private FolderListing() {}

  /**
   * The paths below {@code folder}, relative to it, with forward slashes, and in the same order on
   * every system.
   *
   * @param depth 1 for the folder's own files only
   * @throws org.madworkbench.io.InputException if any part of the folder cannot be listed
   */
  public static List<String> files(Path folder, int depth) {
    List<String> files = new ArrayList<>();
    try {
      if (!Files.isDirectory(folder)) {
        throw Files.exists(folder) ? new NotDirectoryException("") : new NoSuchFileException("");
      }
      Files.walkFileTree(
          folder, Set.of(FileVisitOption.FOLLOW_LINKS), depth, new Collector(folder, files));
    } catch (IOException e) {
      throw FileErrors.cannotRead(folder, e);
    }
    Collections.sort(files);
    return files;
  }

  public static List<String> files(Path folder) {
    return files(folder, Integer.MAX_VALUE);
  }

  static String withSlashes(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }

  private static boolean isLitter(Path path) {
    String name = Names.fold(String.valueOf(path.getFileName()));
    return name.startsWith(".") || name.startsWith("~$") || LITTER.contains(name);
  }

  private static final class Collector extends SimpleFileVisitor<Path> {
    private final Path root;
    private final List<String> files;

    Collector(Path root, List<String> files) {
      this.root = root;
      this.files = files;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
      Workers.checkCancelled();
      return !folder.equals(root) && isLitter(folder)
          ? FileVisitResult.SKIP_SUBTREE
          : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
      if (!attributes.isDirectory() && !isLitter(file)) {
        files.add(withSlashes(root.relativize(file)));
      }
      return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) {
      if (failure instanceof FileSystemLoopException || (!file.equals(root) && isLitter(file))) {
        return FileVisitResult.CONTINUE;
      }
      throw FileErrors.cannotRead(file, failure);
    }
  }
}
