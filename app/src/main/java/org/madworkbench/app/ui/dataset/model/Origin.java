package org.madworkbench.app.ui.dataset.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.madworkbench.dataset.layout.Datasets;
import org.madworkbench.dataset.pairs.FolderPairs;
import org.madworkbench.dataset.pairs.Manifest;

/** Where a dataset's pairs or scores are read from: one path, or for {@link Kind#FOLDERS} two. */
public record Origin(Kind kind, List<Path> paths) {
  public enum Kind {
    FOLDERS,
    MANIFEST,
    DATASET,
    SCORES
  }

  public Origin {
    if (paths.size() != (kind == Kind.FOLDERS ? 2 : 1)) {
      throw new IllegalArgumentException(kind + " with " + paths.size() + " paths");
    }
    paths = paths.stream().map(Path::toAbsolutePath).toList();
  }

  public static Origin of(Kind kind, Path... paths) {
    return new Origin(kind, List.of(paths));
  }

  /** Reads what {@link #toString} wrote. */
  public static Origin parse(String text) {
    return new Origin(
        Kind.valueOf(text.lines().findFirst().orElse("").toUpperCase(Locale.ROOT)),
        text.lines().skip(1).map(Path::of).toList());
  }

  /** Such as "scores.csv, in march". */
  public String label() {
    return paths.stream().map(Origin::name).collect(Collectors.joining(" and "))
        + Optional.ofNullable(paths.get(0).getParent())
            .map(folder -> ", in " + name(folder))
            .orElse("");
  }

  /** Runs {@code whenOpen} if it succeeds. */
  public void openIn(DatasetSession session, Runnable whenOpen) {
    Path first = paths.get(0);
    switch (kind) {
      case FOLDERS -> session.open(() -> FolderPairs.match(first, paths.get(1)), whenOpen);
      case MANIFEST -> session.open(() -> Manifest.read(first), whenOpen);
      case DATASET -> session.open(() -> Datasets.open(first), whenOpen);
      case SCORES -> session.reopen(first, whenOpen);
    }
  }

  private static String name(Path path) {
    return Objects.toString(path.getFileName(), path.toString());
  }

  /** The kind, and a line for each path. */
  @Override
  public String toString() {
    return kind.name().toLowerCase(Locale.ROOT)
        + paths.stream().map(path -> "\n" + path).collect(Collectors.joining());
  }
}
