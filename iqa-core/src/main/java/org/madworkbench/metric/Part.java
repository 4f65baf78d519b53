package org.madworkbench.metric;

import java.util.List;

/** A score that another metric's run yields beside its own. */
final class Part extends Metric {
  private final Metric whole;

  Part(Metric whole, String name, String label, int decimals) {
    super(new Facts(name, label, whole.unit(), whole.direction(), decimals, whole.minimumSide()));
    this.whole = whole;
  }

  @Override
  public double measure(ImagePair pair) {
    return pair.measurement(whole).value(this);
  }

  @Override
  public List<Metric> sources() {
    return List.of(whole);
  }

  @Override
  public double tolerance(double score) {
    return whole.tolerance(score);
  }

  @Override
  public Cost cost(int width, int height) {
    return Cost.NONE;
  }
}
