package org.madworkbench.kernels.engine;

import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.MadEngineContract;

final class AutoEngineContractTest extends MadEngineContract {
  @Override
  protected MadEngine open() {
    return Engines.open();
  }
}
