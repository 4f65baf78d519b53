package org.madworkbench.app;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import org.madworkbench.app.cli.Iqa;

/** The {@code iqa} program. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    if (Restart.isDue()) {
      Restart.attempt(args);
    }
    Restart.followParent();
    // System.out would swallow the failure of a full disk or a closed pipe.
    System.exit(Iqa.run(args, new FileOutputStream(FileDescriptor.out), System.err));
  }
}
