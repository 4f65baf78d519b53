package org.madworkbench.dataset.sheet;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;

/** Compares names of columns, groups and files as people read them. */
public final class Names {
  private Names() {}

  /** The name without what copies differ in: letter case, outer spaces, how accents are stored. */
  public static String fold(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
  }

  /** As {@link #fold}, and {@code Ref Img} or {@code ref-img} is {@code ref_img}. */
  public static String ofColumn(String name) {
    return fold(name).replace(' ', '_').replace('-', '_');
  }

  /** The last part of a path written with either kind of slash. */
  public static String fileName(String path) {
    return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  }

  /** The length of the folder, with its last slash, that every path starts with. */
  public static int sharedFolder(List<String> paths) {
    String first = paths.stream().filter(path -> !path.isEmpty()).findFirst().orElse("");
    int length = first.lastIndexOf('/') + 1;
    for (String path : paths) {
      while (!path.isEmpty() && !path.regionMatches(0, first, 0, length)) {
        length = first.lastIndexOf('/', length - 2) + 1;
      }
    }
    return length;
  }

  /** The path without its first {@code length} characters. An empty one stays empty. */
  public static String after(int length, String path) {
    return path.substring(Math.min(length, path.length()));
  }

  /** As in "1 pair" and "3 pairs". */
  public static String counted(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
