package org.madworkbench.score;

/** What to tell a user whose job did not fit in the heap. */
public final class OutOfMemory {
  private OutOfMemory() {}

  public static String advice() {
    long megabytes = Runtime.getRuntime().maxMemory() >> 20;
    return "not enough memory: Java may use "
        + megabytes
        + " MB; allow more with, for example, IQA_JAVA_OPTS=-Xmx"
        + (megabytes / 512 + 1)
        + "g";
  }
}
