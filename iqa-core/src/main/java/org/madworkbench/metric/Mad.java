package org.madworkbench.metric;

import static org.madworkbench.metric.Direction.LOWER_IS_BETTER;

import java.util.List;
import org.madworkbench.mad.MadEngine;

/** Most Apparent Distortion and its two stages, all from one run of the pair's engine. */
final class Mad extends Metric {
  static final Metric DETECTION =
      new Metric(facts("mad_detection", "MAD detection", 1)) {
        @Override
        public double measure(ImagePair pair) {
          return pair.mad().scores().detection();
        }
      };

  static final Metric APPEARANCE =
      new Metric(facts("mad_appearance", "MAD appearance", 3)) {
        @Override
        public double measure(ImagePair pair) {
          return pair.mad().scores().appearance();
        }
      };

  Mad() {
    super(facts("mad", "MAD", 3));
  }

  @Override
  public double measure(ImagePair pair) {
    return pair.mad().mad();
  }

  @Override
  public List<Metric> parts() {
    return List.of(DETECTION, APPEARANCE);
  }

  private static Facts facts(String name, String label, int decimals) {
    return new Facts(name, label, "", LOWER_IS_BETTER, decimals, MadEngine.MINIMUM_SIDE);
  }
}
