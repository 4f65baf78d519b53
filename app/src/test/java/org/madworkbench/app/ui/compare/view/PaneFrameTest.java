package org.madworkbench.app.ui.compare.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.madworkbench.image.Pictures;

class PaneFrameTest {
  private static final Dimension IMAGE = new Dimension(301, 203);
  private static final Dimension FRAME = new Dimension(164, 120);

  @ParameterizedTest
  @ValueSource(doubles = {0.3, 0.56, 1, 2.7})
  void whatIsKeptIsWhatWouldBeDrawnAfresh(double zoom) {
    Random random = new Random(1);
    List<Layer> layers = List.of(noise(random), noise(random), noise(random), Layer.message("…"));
    Layer smaller =
        new Layer(
            "", new PicturePyramid(Pictures.of(layers.get(1).picture().thumbnail(160))), null, 2);
    PaneFrame frame = new PaneFrame();
    Viewport view = new Viewport(IMAGE, FRAME, zoom, 150, 100);
    for (int step = 0; step < 300; step++) {
      int viewports = 1 << (step / 50 % 3);
      int columns = Math.min(2, viewports);
      Layer second = layers.get(1 + step / 17 % 3);
      List<Pane> panes =
          viewports == 1
              ? Pane.wiped(layers.get(0), second, FRAME, random.nextInt(FRAME.width + 1))
              : Pane.tiled(
                  List.of(layers.get(0), second, smaller, layers.get(2)).subList(0, viewports),
                  columns,
                  FRAME);
      view =
          view.withPane(Pane.size(viewports, columns, FRAME))
              .dragged(9 * random.nextInt(-2, 3), 7 * random.nextInt(-1, 2));

      assertThat(pixels(frame.show(FRAME, panes, view, Color.GRAY)))
          .as("step %d", step)
          .isEqualTo(pixels(new PaneFrame().show(FRAME, panes, view, Color.GRAY)));
    }
  }

  private static Layer noise(Random random) {
    BufferedImage image = new BufferedImage(IMAGE.width, IMAGE.height, BufferedImage.TYPE_INT_RGB);
    int[] colours = random.ints((long) IMAGE.width * IMAGE.height).toArray();
    image.setRGB(0, 0, IMAGE.width, IMAGE.height, colours, 0, IMAGE.width);
    return new Layer("", new PicturePyramid(Pictures.of(image)), null);
  }

  private static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, FRAME.width, FRAME.height, null, 0, FRAME.width);
  }
}
