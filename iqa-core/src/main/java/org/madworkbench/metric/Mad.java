package org.madworkbench.metric;

import java.util.List;
import org.madworkbench.mad.Lengths;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.vector.VectorEngine;

/** Most Apparent Distortion (Larson and Chandler, 2010), whose two stages are its parts. */
final class Mad extends Metric {
  private static final int LARGEST_EASY_PRIME = 13;

  final Metric detection = new Part(this, "mad_detection", "MAD detection", 1);
  final Metric appearance = new Part(this, "mad_appearance", "MAD appearance", 3);

  Mad() {
    super(new Facts("mad", "MAD", "", Direction.LOWER_IS_BETTER, 3, MadEngine.MINIMUM_SIDE));
  }

  @Override
  public double measure(ImagePair pair) {
    return pair.measurement(this).value(this);
  }

  @Override
  public List<Metric> parts() {
    return List.of(detection, appearance);
  }

  @Override
  public List<MapType> maps() {
    return List.of(Metrics.DETECTION_MAP, Metrics.APPEARANCE_MAP);
  }

  @Override
  public Cost cost(int width, int height) {
    return Cost.perPixel(width, height, 250 * (slowness(width) + slowness(height)), 106, 30);
  }

  /** A transform whose length has a large prime factor takes about three times as long. */
  private static int slowness(int length) {
    return length < 2 || Lengths.largestPrimeFactor(length) <= LARGEST_EASY_PRIME ? 1 : 3;
  }

  @Override
  public Meter openMeter() {
    return new MadMeter(new VectorEngine());
  }
}
