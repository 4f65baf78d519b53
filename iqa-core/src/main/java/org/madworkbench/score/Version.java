package org.madworkbench.score;

/** The release, as score files and {@code --version} state it. */
public final class Version {
  /** A test holds this to the version in the pom. */
  public static final String NUMBER = "0.2.0";

  private Version() {}
}
