package org.madworkbench.optimize;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.madworkbench.io.FileErrors;
import org.madworkbench.io.InputException;
import org.madworkbench.io.OutputException;
import org.madworkbench.io.WholeFile;
import org.madworkbench.sweep.Codec;
import org.madworkbench.sweep.Codecs;

/** Names the outputs, and sees to it that only what was written here is replaced or removed. */
final class OutputFolder {
  private static final Set<String> JPEG_EXTENSIONS = Set.of("jpg", "jpeg", "jpe", "jfif");

  private final Path root;
  private final Ledger ledger;
  private final Set<Path> sourceFiles;

  /** The first source of each name. */
  private final Map<String, SourceImage> byName = new HashMap<>();

  /** In lower case, since some systems ignore it. */
  private final Set<String> foldedNames = new HashSet<>();

  OutputFolder(Path root, Ledger ledger, List<SourceImage> sources) {
    this.root = root;
    this.ledger = ledger;
    sourceFiles =
        sources.stream()
            .map(source -> SourceImage.resolved(source.file()))
            .collect(Collectors.toSet());
    for (SourceImage source : sources) {
      byName.putIfAbsent(source.name(), source);
      foldedNames.add(fold(source.name()));
    }
  }

  private static String fold(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  Path path(String name) {
    return root.resolve(name);
  }

  /** Refuses a source whose output would have the name of an earlier one's. */
  void requireOwnName(SourceImage source) {
    SourceImage first = byName.getOrDefault(source.name(), source);
    if (!first.equals(source)) {
      throw new InputException(
          source.file()
              + ": it has the same name as "
              + first.file()
              + ": optimize them into different folders");
    }
  }

  /** {@code a.png} stays {@code a.png} as a PNG, and becomes {@code a.png.webp} as a WebP. */
  static String nameFor(SourceImage source, String extension) {
    String own = fold(source.name().substring(source.name().lastIndexOf('.') + 1));
    boolean same =
        own.equals(extension)
            || (JPEG_EXTENSIONS.contains(own) && JPEG_EXTENSIONS.contains(extension));
    return same ? source.name() : source.name() + "." + extension;
  }

  /** False if this codec's file would take the name, or the very place, of a source. */
  boolean hasRoomFor(SourceImage source, Codec codec) {
    String name = nameFor(source, codec.extension());
    return (name.equals(source.name()) || !foldedNames.contains(fold(name))) && !isSource(name);
  }

  /** The hash of the plain file of this name, if there is one. */
  Optional<String> hashOf(String name) {
    try {
      return Files.isRegularFile(path(name), LinkOption.NOFOLLOW_LINKS)
          ? Optional.of(Ledger.hash(Files.readAllBytes(path(name))))
          : Optional.empty();
    } catch (IOException e) {
      throw FileErrors.cannotWrite(path(name), e);
    }
  }

  /**
   * Throws {@link OutputException} if a file that is not ours, or is ours no more, is in the way.
   */
  void write(String name, byte[] content) {
    String hash = Ledger.hash(content);
    if (hashOf(name).equals(Optional.of(hash))) {
      return;
    }
    if (Files.exists(path(name), LinkOption.NOFOLLOW_LINKS) && !isOurs(name)) {
      throw new OutputException(
          "cannot write "
              + path(name)
              + ": "
              + (isSource(name)
                  ? "it is a source, and those are never changed"
                  : "a file that optimize did not write is there: move it away"));
    }
    ledger.claim(name, hash);
    WholeFile.write(path(name), out -> out.write(content));
  }

  /** Removes what earlier runs wrote for this source in other formats. */
  void removeOthers(SourceImage source, String kept) {
    List<String> names = new ArrayList<>(List.of(source.name()));
    Codecs.ALL.stream()
        .filter(codec -> hasRoomFor(source, codec))
        .forEach(codec -> names.add(nameFor(source, codec.extension())));
    for (String name : names) {
      try {
        if (!name.equals(kept) && isOurs(name)) {
          Files.delete(path(name));
        }
      } catch (IOException e) {
        throw FileErrors.cannotWrite(path(name), e);
      }
    }
  }

  private boolean isOurs(String name) {
    return !isSource(name) && hashOf(name).filter(hash -> ledger.claims(name, hash)).isPresent();
  }

  private boolean isSource(String name) {
    return sourceFiles.contains(SourceImage.resolved(path(name)));
  }
}
