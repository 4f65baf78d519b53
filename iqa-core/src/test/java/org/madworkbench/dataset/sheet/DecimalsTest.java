package org.madworkbench.dataset.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DecimalsTest {
  /** Rows are separated by slashes. */
  private static double[] firstColumn(String table) {
    Sheet sheet =
        Sheets.parse("t", table.replace('/', '\n'), Header.naming(Role.of("x"), Role.of("y")));
    return Decimals.read(sheet, 0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "x,y/1.234/-2e3/+.5 | [1.234, -2000.0, 0.5]",
        "x;y/1,234/2 | [1.234, 2.0]",
        "x;y/1.234/2 | [1.234, 2.0]",
        "x,y/950/1 200/1\u202F200\u202F000.5 | [950.0, 1200.0, 1200000.5]",
        "x;y/0,5/1\u00A0200,25 | [0.5, 1200.25]",
        "x;y/1.234,5/1,5E-1 | [1234.5, 0.15]",
        "x,y/\"1,234\",\"0,5\" | [1.234]",
        "x,y/\"1,234.5\"/\"1,234,567\" | [1234.5, 1234567.0]",
        "x,y/Inf/-Infinity/NA/#DIV0!/\u22121/\uFF15 | [Infinity, -Infinity, NaN, NaN, -1.0, 5.0]",
      })
  void readsNumbersAsPeopleWriteThem(String table, String expected) {
    assertThat(Arrays.toString(firstColumn(table))).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x,y/2/\"1,234\"",
        "x;y/0,5/1.234",
        "x;y/0.5/1,234",
        "x,y/700,\"0,0\"/\"1,234\",\"0,0\"",
        "x,y,z/,\"0,0\",1.5/\"1,234\",\"0,0\",2",
        "x;y/700;1.5/1,234;2"
      })
  void refusesWhatCouldBeEitherOfTwoNumbers(String table) {
    assertThatThrownBy(() -> firstColumn(table))
        .hasMessageContainingAll("line 3", "234' in x could be a fraction or thousands");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "x;y/950;0,5/1.200;1,5 | [950, 1200]",
        "x;y/950;0,5/1.200;1.5 | [950, 1.200]",
        "x,y/2,\"0,0\"/3.125,\"0,0\" | [2, 3.125]"
      })
  void pointsAreThousandsOnlyWhereAllFractionsHaveCommas(String table, String expected) {
    Sheet sheet =
        Sheets.parse("t", table.replace('/', '\n'), Header.naming(Role.of("x"), Role.of("y")));

    assertThat(Decimals.withPoints(sheet).cells(0)).hasToString(expected);
  }
}
