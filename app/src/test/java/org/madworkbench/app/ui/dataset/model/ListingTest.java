package org.madworkbench.app.ui.dataset.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.jfree.data.xy.XYDataset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.madworkbench.app.ui.dataset.model.Listing.Order;
import org.madworkbench.dataset.pairs.ImageFinder;
import org.madworkbench.dataset.sheet.Header;
import org.madworkbench.dataset.sheet.Role;
import org.madworkbench.dataset.sheet.Sheets;

class ListingTest {
  private final Rows rows =
      rows(
          """
          reference,distorted,width,mad,mad_detection,psnr,notes,error,type,mos
          /set/r/a.png,/set/d/Cat.png,9,9.5,1,30,,,blur,4
          /set/r/a.png,/set/d/dog.png,,,,,,/set/d/dog.png: cut off,blur,3
          /set/r/a.png,/set/d/x/cow.png,9,100,2,20,rotated,,blurry,1
          /set/r/a.png,/set/d/ant.png,9,0,0,inf,,,noise,5
          """);

  private static Rows rows(String text) {
    return Rows.finished(Sheets.parse("t", text, Header.PAIRS), new ImageFinder(Path.of("")));
  }

  private static Column column(Rows rows, String name) {
    return rows.columns().find(Role.of(name)).orElseThrow();
  }

  private String shown(String filter, Optional<Order> order) {
    return Listing.of(rows, filter, order, Optional.empty()).shown().stream()
        .map(row -> Integer.toString(row.index()))
        .collect(Collectors.joining());
  }

  @Test
  void theTableShowsWhatPeopleReadAndShortensPaths() {
    PairRow third = rows.snapshot().get(2);

    assertThat(rows.columns().inTable().stream().map(column -> column.text(third)))
        .containsExactly("x/cow.png", "100.000", "20.00", "blurry", "1", "a.png", "rotated");
    assertThat(rows.columns().inTable().get(6).text(rows.snapshot().get(1)))
        .isEqualTo("dog.png: cut off");
  }

  @ParameterizedTest
  @CsvSource({
    "'', 0123",
    "cat, 0",
    "blur, 012",
    "type=BLUR, 01",
    "mad > 9.5, 2",
    "mad>=9.5 blurry, 2",
    "psnr>50, 3",
    "failed, 1",
    "cut, 1",
    "set, ''",
    "(, ''"
  })
  void filters(String filter, String expected) {
    assertThat(shown(filter, Optional.empty())).isEqualTo(expected);
  }

  @Test
  void clicksShowTheWorstThenTheBestThenInputOrderWithBlanksLast() {
    Optional<Order> worst = Order.afterClick(Optional.empty(), column(rows, "mad"));
    Optional<Order> best = Order.afterClick(worst, column(rows, "mad"));

    assertThat(shown("", worst)).isEqualTo("2031");
    assertThat(shown("", best)).isEqualTo("3021");
    assertThat(Order.afterClick(best, column(rows, "mad"))).isEmpty();
    assertThat(shown("", Order.afterClick(best, column(rows, "psnr")))).isEqualTo("2031");
  }

  @Test
  void aCrowdedScatterDrawsFewPointsButEveryOutlierAndLeadsBackToRows() {
    StringBuilder text = new StringBuilder("reference,distorted,mad,mos\nr,outlier,100,9\n");
    Random random = new Random(6);
    for (int i = 0; i < 30_000; i++) {
      int mad = random.nextInt(100);
      text.append("r,d,")
          .append(mad)
          .append(',')
          .append(5 - mad / 25.0 + random.nextDouble())
          .append('\n');
    }
    Rows many = rows(text.toString());
    Column mad = column(many, "mad");
    Listing sorted = Listing.of(many, "", Optional.of(new Order(mad, false)), Optional.empty());

    Plots plots = Plots.of(many, sorted, new Axes(mad, column(many, "mos")));

    XYDataset points = plots.scatter().chart().getXYPlot().getDataset();
    assertThat(points.getItemCount(0)).isBetween(500, 3000);
    assertThat(points.getYValue(0, 0)).isEqualTo(9);
    for (int item = 0; item < points.getItemCount(0); item++) {
      PairRow row = plots.rows().get(plots.scatter().row(0, item));
      assertThat(mad.number(row)).isEqualTo(points.getXValue(0, item));
    }
  }
}
