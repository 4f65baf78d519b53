package org.madworkbench.kernels.resident;

import org.madworkbench.kernels.runtime.TestDevices;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.metric.ColourMetricsContract;

final class OpenClColourMetricsTest extends ColourMetricsContract {
  @Override
  protected MadEngine open() {
    return new OpenClEngine(TestDevices.get(), 2);
  }

  @Override
  protected String engineName() {
    return OpenClEngine.NAME;
  }
}
