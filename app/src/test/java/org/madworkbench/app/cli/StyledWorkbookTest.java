package org.madworkbench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.madworkbench.dataset.SmallImages;
import org.madworkbench.dataset.SmallWorkbook;

class StyledWorkbookTest {
  @TempDir Path folder;

  @Test
  void styledEmptyCellsOfAWorkbookTakeNoMemory() throws Exception {
    SmallImages.write(folder.resolve("a.png"), 0, 0);
    String cell = "<c r='%s' t='inlineStr'><is><t>%s</t></is></c>";
    StringBuilder rows = new StringBuilder("<row r='1'>");
    rows.append(cell.formatted("A1", "reference")).append(cell.formatted("B1", "distorted"));
    rows.append("<c r='XFD1' s='0'/></row><row r='2'>");
    rows.append(cell.formatted("A2", "a.png")).append(cell.formatted("B2", "a.png"));
    for (int row = 3; row < 3000; row++) {
      rows.append("</row><row r='%1$s'><c r='XFD%1$s' s='0'/>".formatted(row));
    }
    Files.write(folder.resolve("pairs.xlsx"), SmallWorkbook.withRows(rows + "</row>"));

    Outcome outcome =
        Outcome.iqaIn(
            folder,
            List.of("-Xmx96m"),
            "batch",
            "--pairs=pairs.xlsx",
            "--engine=java",
            "--metrics=psnr",
            "--output=s.csv");

    assertThat(outcome.err()).contains("wrote 1 row");
  }
}
