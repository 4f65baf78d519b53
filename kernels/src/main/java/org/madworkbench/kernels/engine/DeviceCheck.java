package org.madworkbench.kernels.engine;

import java.util.List;
import java.util.SplittableRandom;
import org.madworkbench.image.Luma;
import org.madworkbench.kernels.runtime.DeviceException;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.MadScores;

/** Tries a device on one small pair, since a faulty driver can give numbers that look plausible. */
final class DeviceCheck {
  private static final double TOLERANCE = 1e-4;

  /** One side takes mixed radices, and the other Bluestein's convolution. */
  private static final int WIDTH = 120;

  private static final int HEIGHT = 67;

  private static final Luma REFERENCE = texture(4);
  private static final Luma DISTORTED = texture(60);

  private DeviceCheck() {}

  /** Returns the engine, or closes it and throws {@link DeviceException}. */
  static MadEngine passed(MadEngine engine, String device, List<Detail> details) {
    boolean passed = false;
    try (MadEngine java = new JavaEngine(1)) {
      MadScores expected = java.score(REFERENCE, DISTORTED, Detail.SCORES).scores();
      for (Detail detail : details) {
        MadScores scores = engine.score(REFERENCE, DISTORTED, detail).scores();
        if (!isClose(scores.detection(), expected.detection())
            || !isClose(scores.appearance(), expected.appearance())) {
          throw new DeviceException(
              device
                  + " scored a test pair "
                  + (float) scores.mad()
                  + " where the java engine has "
                  + (float) expected.mad()
                  + "; try another version of its driver");
        }
      }
      passed = true;
      return engine;
    } finally {
      if (!passed) {
        engine.close();
      }
    }
  }

  private static boolean isClose(double actual, double expected) {
    return Math.abs(actual - expected) <= TOLERANCE * expected;
  }

  private static Luma texture(int noise) {
    SplittableRandom random = new SplittableRandom(noise);
    byte[] samples = new byte[WIDTH * HEIGHT];
    for (int i = 0; i < samples.length; i++) {
      int x = i % WIDTH;
      int y = i / WIDTH;
      double waves = 40 * Math.sin(x / 19.0) * Math.cos(y / 11.0);
      samples[i] = (byte) (140 + (int) waves + random.nextInt(-noise, noise + 1));
    }
    return Luma.of(WIDTH, HEIGHT, samples);
  }
}
