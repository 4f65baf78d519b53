package org.madworkbench.testing;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Skips a test that the machine cannot run, and says so. Under {@code -Dstrict} it fails. */
public final class Prerequisites {
  private static final Set<String> REPORTED = ConcurrentHashMap.newKeySet();

  private Prerequisites() {}

  /** Goes on only if {@code present}. Name {@code what} as in "an OpenCL device". */
  public static void require(boolean present, String what) {
    if (present) {
      return;
    }
    if (System.getProperty("strict") != null) {
      fail("this test needs " + what);
    }
    if (REPORTED.add(what)) {
      System.err.println("SKIPPED: the tests that need " + what);
    }
    abort("needs " + what);
  }
}
