package org.madworkbench.table;

/** Makes text from users safe to print: a file name must not break a line or steer the terminal. */
public final class TerminalText {
  private TerminalText() {}

  /** The text on one line, with each control character replaced by a space or a question mark. */
  public static String oneLine(String text) {
    StringBuilder line = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Character.isISOControl(c)) {
        line.append(Character.isWhitespace(c) ? ' ' : '?');
      } else {
        line.append(c);
      }
    }
    return line.toString();
  }
}
