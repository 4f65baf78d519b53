package org.madworkbench.app.ui.kernels;

import java.util.regex.Pattern;
import org.fife.ui.rsyntaxtextarea.TokenTypes;
import org.fife.ui.rsyntaxtextarea.modes.CTokenMaker;

/** C's highlighting, with the words that OpenCL C adds. */
final class OpenClTokens extends CTokenMaker {
  private static final Pattern KEYWORD =
      Pattern.compile(
          "(__)?(kernel|global|local|constant|private|read_only|write_only|attribute__)|restrict|inline|pipe");
  private static final Pattern TYPE =
      Pattern.compile("(u?(char|short|int|long)|float|double|half)(2|3|4|8|16)?|bool|size_t|real");
  private static final Pattern FUNCTION =
      Pattern.compile(
          "get_(global|local|group)_(id|size)|barrier|v(load|store)\\d+|native_\\w+|fma|mad|f?min|f?max|rsqrt|select|clamp");

  @Override
  public void addToken(char[] text, int start, int end, int type, int offset, boolean hyperlink) {
    int known = type;
    if (type == TokenTypes.IDENTIFIER) {
      String word = new String(text, start, end - start + 1);
      if (KEYWORD.matcher(word).matches()) {
        known = TokenTypes.RESERVED_WORD;
      } else if (TYPE.matcher(word).matches()) {
        known = TokenTypes.DATA_TYPE;
      } else if (FUNCTION.matcher(word).matches()) {
        known = TokenTypes.FUNCTION;
      }
    }
    super.addToken(text, start, end, known, offset, hyperlink);
  }
}
