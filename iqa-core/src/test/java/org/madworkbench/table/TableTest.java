package org.madworkbench.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableTest {
  private static final Table TABLE =
      new Table(
          List.of("name", "n", "psnr", "ok", "error"),
          List.of(
              new Row().put("name", "=1+1.png").put("n", 3).put("psnr", 100 / 3.0).put("ok", true),
              new Row()
                  .put("name", "a,\"b\"\n")
                  .put("n", 1200)
                  .put("psnr", Double.POSITIVE_INFINITY)
                  .put("ok", false),
              new Row().put("name", "c").put("psnr", Double.NaN)));

  @Test
  void csvQuotesAndEscapes() {
    assertThat(TABLE.render(TableFormat.CSV))
        .isEqualTo(
            """
            name,n,psnr,ok,error
            '=1+1.png,3,33.3333333333,true,
            "a,""b""
            ",1200,inf,false,
            c,,,,
            """);
  }

  @Test
  void jsonKeepsTypesAndNeedsNoEscape() {
    assertThat(TABLE.render(TableFormat.JSON))
        .isEqualTo(
            """
            [
            {"name":"=1+1.png","n":3,"psnr":33.3333333333,"ok":true,"error":null},
            {"name":"a,\\"b\\"\\n","n":1200,"psnr":"inf","ok":false,"error":null},
            {"name":"c","n":null,"psnr":null,"ok":null,"error":null}
            ]
            """);
  }

  @Test
  void textAlignsNumbersAndDropsEmptyColumns() {
    assertThat(TABLE.render(TableFormat.TEXT))
        .isEqualTo(
            """
            name         n    psnr  ok
            =1+1.png     3  33.333  true
            a,"b"     1200     inf  false
            c
            """);
  }

  @Test
  void anEmptyTableIsStillWellFormed() {
    Table empty = new Table(List.of("a", "b"), List.of());
    assertThat(empty.render(TableFormat.CSV)).isEqualTo("a,b\n");
    assertThat(empty.render(TableFormat.JSON)).isEqualTo("[\n]\n");
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {
        "=A1,'=A1",
        "+a.png,'+a.png",
        "-a.png,'-a.png",
        "@a,'@a",
        "\" =A1\",\"' =A1\"",
        "-1+1,'-1+1",
        "'=A1,''=A1",
        "-0.5,-0.5",
        "'tis.png,'tis.png",
        "a=b,a=b"
      })
  void escapesOnlyWhatASpreadsheetWouldRun(String text, String cell) {
    assertThat(SpreadsheetText.escape(text)).isEqualTo(cell);
  }

  @Property(seed = "1")
  void anyTextComesBackFromCsv(
      @ForAll
          @Chars({'\'', '=', '-', '1', ' ', '\t', '\r', '\n', '"', ',', 'é'})
          @StringLength(max = 6)
          String text)
      throws IOException {
    String line = CsvRows.line(List.of("a", "b"), new Row().put("a", text).put("b", text));
    try (CSVParser parser = CSVParser.parse(line, CSVFormat.RFC4180)) {
      assertThat(parser.getRecords().get(0).stream().map(SpreadsheetText::unescape))
          .containsExactly(text, text);
    }
  }

  @Property(seed = "2")
  void numbersKeepElevenDigitsAtAnyScale(@ForAll long bits) {
    double value = Double.longBitsToDouble(bits * 0x9E3779B97F4A7C15L);
    if (Double.isFinite(value) && value != 0) {
      assertThat(Numbers.parse(Numbers.precise(value)).orElseThrow())
          .isCloseTo(value, withinPercentage(1e-9));
    }
  }

  @Test
  void fileSizesRoundIntoTheNextUnit() {
    assertThat(List.of(999L, 1000L, 999_949L, 999_950L))
        .map(Numbers::fileSize)
        .containsExactly("999 B", "1.0 kB", "999.9 kB", "1.00 MB");
  }

  @Test
  void controlCharactersNeverReachTheTerminal() {
    assertThat(TerminalText.oneLine("a\033[2J\nb")).isEqualTo("a?[2J b");
  }
}
