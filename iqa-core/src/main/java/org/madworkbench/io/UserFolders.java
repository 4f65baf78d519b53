package org.madworkbench.io;

import java.nio.file.Path;

/** Where the product keeps its own files. {@code IQA_HOME} moves both folders under one. */
public final class UserFolders {
  private static final String NAME = "mad-workbench";

  private UserFolders() {}

  /** Files that can be deleted at any time, such as compiled kernels. */
  public static Path cache() {
    return folder("cache", "XDG_CACHE_HOME", "LOCALAPPDATA");
  }

  /** Files worth keeping: settings and tuning results. */
  public static Path config() {
    return folder("config", "XDG_CONFIG_HOME", "APPDATA");
  }

  private static Path folder(String kind, String... platformVariables) {
    String home = System.getenv("IQA_HOME");
    if (home != null && !home.isEmpty()) {
      return Path.of(home, kind);
    }
    for (String variable : platformVariables) {
      String base = System.getenv(variable);
      if (base != null && !base.isEmpty()) {
        return Path.of(base, NAME);
      }
    }
    return Path.of(System.getProperty("user.home"), "." + kind, NAME);
  }
}
