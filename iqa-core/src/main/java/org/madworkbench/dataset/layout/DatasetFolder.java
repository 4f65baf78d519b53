package org.madworkbench.dataset.layout;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.madworkbench.dataset.pairs.FolderListing;
import org.madworkbench.dataset.sheet.Header;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.dataset.sheet.Sheets;
import org.madworkbench.io.InputException;

/** The files of one copy of a dataset, found whatever their letter case and wrapping folders. */
final class DatasetFolder {
  /** Deep enough for {@code archive/CSIQ/dst_imgs/awgn/x.png}, and no walk of a whole disk. */
  private static final int DEPTH = 5;

  private final Path root;
  private final List<String> files;
  private final Map<String, List<String>> byName;

  DatasetFolder(Path root) {
    this.root = root;
    files = FolderListing.files(root, DEPTH);
    byName = files.stream().collect(Collectors.groupingBy(DatasetFolder::key));
  }

  /** The file whose lower-case name matches {@code pattern}; the one nearest the top. */
  Optional<Path> named(String pattern) {
    return nearest(matching(pattern).toList()).map(root::resolve);
  }

  /** As {@link #named}, for a name that a user's own score file might have too. */
  Optional<Path> table(String pattern, Header header) {
    return nearest(
            matching(pattern).filter(file -> Sheets.hasHeader(resolve(file), header)).toList())
        .map(root::resolve);
  }

  /** The path, relative to the root, that ends in {@code ending}. */
  Optional<String> endingIn(String ending) {
    String wanted = "/" + Names.fold(ending);
    return nearest(
        byName.getOrDefault(key(ending), List.of()).stream()
            .filter(file -> ("/" + Names.fold(file)).endsWith(wanted))
            .toList());
  }

  Path resolve(String file) {
    return root.resolve(file);
  }

  private Stream<String> matching(String pattern) {
    Pattern name = Pattern.compile(pattern);
    return files.stream().filter(file -> name.matcher(key(file)).matches());
  }

  private Optional<String> nearest(List<String> found) {
    int top = found.stream().mapToInt(DatasetFolder::depth).min().orElse(0);
    List<String> nearest = found.stream().filter(file -> depth(file) == top).toList();
    if (nearest.size() > 1) {
      throw new InputException(
          root + ": holds both " + nearest.get(0) + " and " + nearest.get(1) + "; keep one in it");
    }
    return nearest.stream().findFirst();
  }

  private static int depth(String file) {
    return (int) file.chars().filter(c -> c == '/').count();
  }

  private static String key(String path) {
    return Names.fold(Names.fileName(path));
  }
}
