package org.madworkbench.metric;

import java.util.List;
import org.madworkbench.image.Luma;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.MadResult;
import org.madworkbench.mad.PreparedReference;

/** Passes MAD on to another engine, and measures every other metric where that one would. */
public class ForwardingEngine implements Engine {
  private final MadEngine mad;

  protected ForwardingEngine(MadEngine engine) {
    mad = engine;
  }

  @Override
  public Meter open(Metric metric) {
    if (mad instanceof Engine whole) {
      return whole.open(metric);
    }
    return metric.equals(Metrics.MAD) ? new MadMeter(mad) : metric.openMeter();
  }

  @Override
  public void foresee(List<Metric> metrics, int width, int height) {
    if (mad instanceof Engine whole) {
      whole.foresee(metrics, width, height);
    }
  }

  @Override
  public MadResult score(Luma reference, Luma distorted, Detail detail) {
    return mad.score(reference, distorted, detail);
  }

  @Override
  public PreparedReference prepare(Luma reference) {
    return mad.prepare(reference);
  }

  @Override
  public void expectPairs(int pairs) {
    mad.expectPairs(pairs);
  }

  @Override
  public void close() {
    mad.close();
  }
}
