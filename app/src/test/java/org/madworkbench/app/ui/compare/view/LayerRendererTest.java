package org.madworkbench.app.ui.compare.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.madworkbench.image.FloatMap;
import org.madworkbench.image.Pictures;
import org.madworkbench.maps.ColorMap;
import org.madworkbench.maps.MapScale;

class LayerRendererTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 7, 48})
  void enlargesPixelsIntoExactSquares(int zoom) {
    Random random = new Random(zoom);
    BufferedImage image = image(301, 203, (x, y) -> random.nextInt());
    Viewport viewport = new Viewport(size(image), new Dimension(120, 90), zoom, 140.3, 77.7);

    BufferedImage frame = draw(layer(image, null), viewport);

    BufferedImage expected =
        image(
            120,
            90,
            (x, y) -> image.getRGB((x - viewport.left()) / zoom, (y - viewport.top()) / zoom));
    assertThat(pixels(frame)).isEqualTo(pixels(expected));
  }

  @Test
  void averagesWhenItShrinks() {
    BufferedImage checks = image(500, 500, (x, y) -> (x + y) % 2 == 0 ? 0xFFFFFF : 0);

    BufferedImage frame =
        draw(layer(checks, null), Viewport.fitting(size(checks), new Dimension(77, 77)));

    assertThat(pixels(frame)).containsOnly(0xFF808080);
  }

  @Test
  void movesAMapByItsOffset() {
    float[] values = new float[40 * 40];
    values[10 * 40 + 20] = 1;
    MapPyramid map = new MapPyramid(new FloatMap(40, 40, values), 6);
    Layer layer =
        layer(image(40, 40, (x, y) -> 0), new Layer.Colouring("", map, MapScale.upTo(1), false));

    BufferedImage frame =
        draw(layer, Viewport.fitting(new Dimension(40, 40), new Dimension(80, 80)));

    BufferedImage expected =
        image(80, 80, (x, y) -> ColorMap.argb(x / 2 == 26 && y / 2 == 16 ? 255 : 0));
    assertThat(pixels(frame)).isEqualTo(pixels(expected));
    assertThat(map.valueOver(26, 16)).isEqualTo(1);
    assertThat(map.aligned().at(26, 16)).isEqualTo(1);
  }

  @Test
  void exposureMultipliesLightAndClipsAtWhite() {
    Layer dark = layer(image(4, 4, (x, y) -> 0x0020C0), null);

    BufferedImage frame =
        draw(
            new Layer("", dark.picture(), null, 2),
            Viewport.fitting(new Dimension(4, 4), new Dimension(4, 4)));

    // Level 32 is 0.01444 of white's light, and four times that is level 68.
    assertThat(frame.getRGB(1, 1) & 0xFFFFFF).isEqualTo(0x0044FF);
  }

  @Property(tries = 300, seed = "5")
  void fillsExactlyThePicturesAreaAtAnySize(
      @ForAll @IntRange(min = 1, max = 300) int width,
      @ForAll @IntRange(min = 1, max = 300) int height,
      @ForAll @IntRange(min = 1, max = 70) int paneWidth,
      @ForAll @DoubleRange(min = 0.01, max = 9) double zoom,
      @ForAll @DoubleRange(min = 0, max = 300) double centre) {
    BufferedImage image = image(width, height, (x, y) -> 0x336699);
    Viewport viewport =
        new Viewport(size(image), new Dimension(paneWidth, 37), zoom, centre, centre);
    Rectangle area = viewport.toPane(new Rectangle(width, height));
    MapPyramid map = new MapPyramid(new FloatMap(width, height, new float[width * height]), 6);

    for (Layer.Colouring colouring :
        Arrays.asList(null, new Layer.Colouring("", map, MapScale.upTo(0), false))) {
      int colour = colouring == null ? 0x336699 : ColorMap.argb(0);
      BufferedImage expected =
          image(paneWidth, 37, (x, y) -> area.contains(new Point(x, y)) ? colour : 0);
      assertThat(pixels(draw(layer(image, colouring), viewport))).isEqualTo(pixels(expected));
    }
  }

  private static BufferedImage draw(Layer layer, Viewport viewport) {
    BufferedImage frame = image(viewport.pane().width, viewport.pane().height, (x, y) -> 0);
    new LayerRenderer(
            frame, new Point(), new Rectangle(viewport.pane()), viewport.project(viewport.image()))
        .draw(layer);
    return frame;
  }

  private static Layer layer(BufferedImage image, Layer.Colouring colouring) {
    return new Layer("", new PicturePyramid(Pictures.of(image)), colouring);
  }

  private static BufferedImage image(int width, int height, IntBinaryOperator colour) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    for (int i = 0; i < width * height; i++) {
      image.setRGB(i % width, i / width, colour.applyAsInt(i % width, i / width));
    }
    return image;
  }

  private static Dimension size(BufferedImage image) {
    return new Dimension(image.getWidth(), image.getHeight());
  }

  private static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }
}
