package org.madworkbench.kernels.variant;

import org.madworkbench.kernels.runtime.Kernel;
import org.madworkbench.kernels.runtime.Range;

/** One work-item for all the blocks. */
final class SingleTask implements Structure {
  @Override
  public Launcher open(Rig rig, Settings settings) {
    Kernel kernel = rig.kernel();
    return (batch, first, end) -> rig.queue(0).launch(batch.bind(kernel, first, end), Range.TASK);
  }

  @Override
  public int firstSlice() {
    return 64;
  }
}
