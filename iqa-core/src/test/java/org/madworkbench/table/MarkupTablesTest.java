package org.madworkbench.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class MarkupTablesTest {
  private final Table table =
      Table.of(
          List.of(
              new Row().put("my_name", "[a]&50%|\\x_").put("r", -0.25),
              new Row().put("my_name", "<b>*$--\n").put("r", 1.0)));

  @Test
  void latexKeepsTextAsText() {
    assertThat(table.render(TableFormat.LATEX))
        .isEqualToIgnoringWhitespace(
            """
        \\begin{tabular}{lr} \\hline
        my\\_name & r \\\\ \\hline
        {[}a]\\&50\\%\\textbar{}\\textbackslash{}x\\_ & $-$0.25000 \\\\
        \\textless{}b\\textgreater{}{*}\\$-{}- & 1.00000 \\\\
        \\hline \\end{tabular}
        """);
  }

  @Test
  void markdownKeepsTextAsText() {
    assertThat(table.render(TableFormat.MARKDOWN))
        .isEqualTo(
            """
        | my_name           |        r |
        | ----------------- | -------: |
        | \\[a\\]\\&50%\\|\\\\x\\_ | -0.25000 |
        | \\<b\\>\\*\\$--       |  1.00000 |
        """);
  }
}
