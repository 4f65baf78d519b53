package org.madworkbench.app.ui.compare.view;

import java.awt.Dimension;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;
import javax.swing.JFrame;
import org.madworkbench.app.ui.kit.EventThread;
import org.madworkbench.app.ui.kit.Theme;
import org.madworkbench.image.FloatMap;
import org.madworkbench.image.Pictures;
import org.madworkbench.maps.MapScale;

/**
 * Times pan, zoom and wipe on 24 megapixels, on a canvas that fills the screen. A frame ends when
 * the display has its pixels. The target is 12 ms.
 */
public final class CanvasBenchmark {
  private static final int WIDTH = 6000;
  private static final int HEIGHT = 4000;
  private static final int WARM_UP = 20;
  private static final int FRAMES = 100;

  private final ImageCanvas canvas = new ImageCanvas();

  private CanvasBenchmark() {}

  public static void main(String[] args) {
    Layer reference = new Layer("reference", noise(1), null);
    PicturePyramid distorted = noise(2);
    float[] values = new float[WIDTH * HEIGHT];
    SplittableRandom random = new SplittableRandom(3);
    for (int i = 0; i < values.length; i++) {
      values[i] = random.nextFloat();
    }
    MapPyramid map = new MapPyramid(new FloatMap(WIDTH, HEIGHT, values), 6);

    EventThread.run(Theme.DARK::apply);
    CanvasBenchmark benchmark = EventThread.ask(CanvasBenchmark::new);
    JFrame frame = EventThread.ask(benchmark::show);
    System.out.printf(
        Locale.ROOT,
        "%dx%d at scale %.1f%n%-34s %9s %9s%n",
        frame.getWidth(),
        frame.getHeight(),
        benchmark.canvas.screenScale(),
        "",
        "median ms",
        "95% ms");
    benchmark.run("picture", reference, new Layer("distorted", distorted, null));
    Layer.Colouring overlay = new Layer.Colouring("map", map, MapScale.upTo(1), true);
    benchmark.run("overlay", reference, new Layer("distorted", distorted, overlay));
    EventThread.run(frame::dispose);
  }

  private JFrame show() {
    JFrame frame = new JFrame();
    frame.setUndecorated(true);
    frame.add(canvas);
    frame.setSize(Toolkit.getDefaultToolkit().getScreenSize());
    frame.setVisible(true);
    return frame;
  }

  private void run(String name, Layer reference, Layer distorted) {
    EventThread.run(() -> canvas.display(lineup(Layout.SIDE_BY_SIDE, reference, distorted)));
    time(name + ", zoom from 15% to 800%", i -> canvas.zoomTo(0.15 * Math.pow(1.034, i)));
    // Just above one half, a frame reads the most pixels.
    for (double zoom : new double[] {0.51, 1, 4}) {
      EventThread.run(() -> canvas.zoomTo(zoom));
      time(
          name + ", pan at " + Math.round(100 * zoom) + "%",
          i -> canvas.look(canvas.viewport().dragged(i % 40 < 20 ? 9 : -9, 3)));
    }
    EventThread.run(
        () -> {
          canvas.display(lineup(Layout.WIPE, reference, distorted));
          canvas.fit();
        });
    time(name + ", wipe", i -> canvas.moveWipe(i % 60 < 30 ? -0.01 : 0.01));
  }

  private void time(String name, IntConsumer move) {
    double[] millis = new double[WARM_UP + FRAMES];
    EventThread.run(
        () -> {
          for (int i = 0; i < millis.length; i++) {
            long start = System.nanoTime();
            move.accept(i);
            canvas.paintImmediately(canvas.getVisibleRect());
            Toolkit.getDefaultToolkit().sync();
            millis[i] = (System.nanoTime() - start) / 1e6;
          }
        });
    double[] sorted = Arrays.stream(millis).skip(WARM_UP).sorted().toArray();
    System.out.printf(
        Locale.ROOT, "%-34s %9.1f %9.1f%n", name, sorted[FRAMES / 2], sorted[FRAMES * 95 / 100]);
  }

  private static Lineup lineup(Layout layout, Layer reference, Layer distorted) {
    Dimension size = reference.picture().size();
    return new Lineup(layout, List.of(reference, distorted), 1, size, size);
  }

  private static PicturePyramid noise(long seed) {
    BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
    SplittableRandom random = new SplittableRandom(seed);
    Arrays.setAll(
        ((DataBufferInt) image.getRaster().getDataBuffer()).getData(), i -> random.nextInt());
    return new PicturePyramid(Pictures.of(image));
  }
}
