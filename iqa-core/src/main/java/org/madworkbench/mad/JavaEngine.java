package org.madworkbench.mad;

/** MAD in plain Java and double precision. Every other engine is checked against it. */
public final class JavaEngine extends HostEngine {
  public static final String NAME = "java";

  /** Uses every core. */
  public JavaEngine() {
    this(Runtime.getRuntime().availableProcessors());
  }

  /** Uses at most this many threads for each call. The scores do not depend on it. */
  public JavaEngine(int threads) {
    super(NAME, threads, new JavaStatistics());
  }
}
