package org.madworkbench.app.ui.dataset.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.madworkbench.dataset.pairs.ImageFinder;
import org.madworkbench.dataset.sheet.Sheet;

class FilterAndCurveTest {
  private final Rows rows = rows();

  /** Ratings fall in a line with MAD, but for two pairs. */
  private static Rows rows() {
    List<Sheet.Line> lines = new ArrayList<>();
    for (int i = 0; i < 40; i++) {
      int mos = 100 - i + (i == 11 ? 6 : i == 25 ? -9 : 0);
      lines.add(
          new Sheet.Line(i + 2, List.of("r.png", "q=" + i + ".png", "" + i, "blur", "" + mos)));
    }
    return Rows.finished(
        new Sheet("s", List.of("reference", "distorted", "mad", "type", "mos"), lines),
        new ImageFinder(Path.of(".")));
  }

  private Listing list(String filter) {
    return Listing.of(
        rows,
        filter,
        Optional.of(new Listing.Order(Column.OFF_CURVE, true)),
        Axes.mostTelling(rows.columns()));
  }

  @Test
  void thePairsFurthestFromTheCurveComeFirstOnEitherSideOfIt() {
    List<PairRow> shown = list("").shown();
    assertThat(shown).map(PairRow::index).startsWith(25, 11);
    assertThat(shown.get(0).offCurve()).isBetween(-9.5, -6.5);
    assertThat(list("off_curve>3").shown()).map(PairRow::index).containsExactly(11);
  }

  @ParameterizedTest
  @CsvSource({
    "'mad>1,000', thousands or a fraction",
    "mda>4, No column is called “mda”",
    "mad>4O, “4O” is not a number",
    "type>blur, only = can test it",
    "mad=>4, A test is a column"
  })
  void aMistypedFilterSaysSo(String filter, String message) {
    assertThat(list(filter).mistake().orElseThrow()).contains(message);
  }

  @Test
  void aFilterThatIsMerelyStrictOrThatNamesAFileIsNoMistake() {
    assertThat(list("mad>400").mistake()).isEmpty();
    assertThat(list("q=12").mistake()).isEmpty();
    assertThat(list("q=12").shown()).hasSize(1);
  }
}
