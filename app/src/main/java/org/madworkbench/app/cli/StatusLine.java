package org.madworkbench.app.cli;

/** Progress on standard error: one line rewritten in place, and only where a person is watching. */
final class StatusLine implements AutoCloseable {
  private static final long LOG_NANOS = 10_000_000_000L;

  private final Terminal terminal;
  private final boolean watched = Terminal.isInteractive();
  private int width;
  private long logged = System.nanoTime();

  StatusLine(Terminal terminal) {
    this.terminal = terminal;
  }

  void show(String status) {
    if (watched) {
      terminal.err().print("\r" + " ".repeat(width) + "\r" + status);
      terminal.err().flush();
      width = status.length();
    } else if (terminal.verbose()) {
      terminal.note(status);
    }
  }

  /** The same for long work, of which a log gets a line now and then. */
  void showOrLog(String status) {
    if (watched || terminal.verbose()) {
      show(status);
    } else if (System.nanoTime() - logged >= LOG_NANOS) {
      logged = System.nanoTime();
      terminal.note(status);
    }
  }

  @Override
  public void close() {
    if (watched) {
      show("");
    }
  }
}
