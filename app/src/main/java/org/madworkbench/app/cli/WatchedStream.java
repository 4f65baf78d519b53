package org.madworkbench.app.cli;

import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;
import org.madworkbench.io.OutputException;

/** Remembers why standard output failed, which a {@code PrintWriter} on top would forget. */
final class WatchedStream extends OutputStream {
  private final OutputStream target;
  private volatile @Nullable IOException failure;

  WatchedStream(OutputStream target) {
    this.target = target;
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int start, int length) throws IOException {
    try {
      target.write(bytes, start, length);
      target.flush();
    } catch (IOException e) {
      failure = e;
      throw e;
    }
  }

  void throwIfFailed() {
    IOException cause = failure;
    if (cause != null) {
      throw new OutputException("cannot write to standard output: " + cause.getMessage(), cause);
    }
  }
}
