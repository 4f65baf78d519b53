package org.madworkbench.kernels.engine;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.madworkbench.image.Luma;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.MadResult;
import org.madworkbench.mad.MadScores;
import org.madworkbench.mad.PreparedReference;
import org.madworkbench.mad.Stage;

/** Stands in for a very fast device, with faults to order. */
final class FakeDevice implements MadEngine {
  static final String NAME = "fake";

  final AtomicInteger prepared = new AtomicInteger();
  volatile Runnable beforeEachPair = () -> {};
  volatile double appearanceFactor = 1;
  volatile boolean closed;
  private final MadEngine java = new JavaEngine(1);

  DeviceOffer candidate(boolean compiled) {
    return new DeviceOffer("Test GPU", false, compiled, () -> this);
  }

  @Override
  public MadResult score(Luma reference, Luma distorted, Detail detail) {
    beforeEachPair.run();
    MadResult right = java.score(reference, distorted, detail);
    MadScores scores =
        new MadScores(right.scores().detection(), right.scores().appearance() * appearanceFactor);
    return new MadResult(
        scores, right.maps(), Map.of(Stage.DEVICE, Duration.ofNanos(1)), NAME, List.of());
  }

  @Override
  public PreparedReference prepare(Luma reference) {
    prepared.incrementAndGet();
    return new PreparedReference() {
      @Override
      public MadResult score(Luma distorted, Detail detail) {
        return FakeDevice.this.score(reference, distorted, detail);
      }

      @Override
      public void close() {
        prepared.decrementAndGet();
      }
    };
  }

  @Override
  public void close() {
    closed = true;
  }
}
