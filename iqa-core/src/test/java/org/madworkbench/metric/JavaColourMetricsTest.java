package org.madworkbench.metric;

import org.madworkbench.mad.JavaEngine;
import org.madworkbench.mad.MadEngine;

final class JavaColourMetricsTest extends ColourMetricsContract {
  @Override
  protected MadEngine open() {
    return new JavaEngine();
  }

  @Override
  protected String engineName() {
    return JavaEngine.NAME;
  }
}
