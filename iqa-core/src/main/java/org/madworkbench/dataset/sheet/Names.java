package org.madworkbench.dataset.sheet;

import java.text.Normalizer;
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

  /** As in "1 pair" and "3 pairs". */
  public static String counted(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
