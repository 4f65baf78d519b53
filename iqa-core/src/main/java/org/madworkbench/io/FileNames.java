package org.madworkbench.io;

/** Parts of a file's name. */
public final class FileNames {
  private FileNames() {}

  /** The name without its extension. A leading dot does not begin one. */
  public static String stem(String name) {
    int dot = name.lastIndexOf('.');
    return dot > 0 ? name.substring(0, dot) : name;
  }
}
