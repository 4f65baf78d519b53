package org.madworkbench.app.cli;

/** Progress on standard error: one line rewritten in place, and only where a person is watching. */
final class StatusLine implements AutoCloseable {
  private final Terminal terminal;
  private final boolean watched = Terminal.isInteractive();
  private int width;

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

  @Override
  public void close() {
    if (watched) {
      show("");
    }
  }
}
