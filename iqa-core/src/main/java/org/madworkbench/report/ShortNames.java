package org.madworkbench.report;

import java.util.List;
import java.util.regex.Pattern;
import org.madworkbench.dataset.sheet.Names;

/**
 * Names for one column's files. A page is passed on, and must not tell where on a disk they were.
 */
final class ShortNames {
  private static final Pattern ABSOLUTE = Pattern.compile("[/\\\\]|[A-Za-z]:[/\\\\]");

  private final int sharedFolder;
  private int parts = 1;

  ShortNames(List<String> paths) {
    sharedFolder = Names.sharedFolder(paths.stream().filter(path -> !isAbsolute(path)).toList());
    List<String> absolute = paths.stream().filter(ShortNames::isAbsolute).distinct().toList();
    int deepest = absolute.stream().mapToInt(path -> split(path).size()).max().orElse(0);
    while (parts < deepest
        && absolute.stream().map(this::of).distinct().count() < absolute.size()) {
      parts++;
    }
  }

  /** A relative path loses the folder that all share. An absolute one keeps what tells it apart. */
  String of(String path) {
    if (!isAbsolute(path)) {
      return Names.after(sharedFolder, path);
    }
    List<String> all = split(path);
    return String.join("/", all.subList(Math.max(0, all.size() - parts), all.size()));
  }

  private static boolean isAbsolute(String path) {
    return ABSOLUTE.matcher(path).lookingAt();
  }

  private static List<String> split(String path) {
    return List.of(path.split("[/\\\\]", -1));
  }
}
