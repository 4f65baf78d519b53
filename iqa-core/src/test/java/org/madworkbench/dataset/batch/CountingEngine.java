package org.madworkbench.dataset.batch;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.madworkbench.image.Luma;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.MadResult;
import org.madworkbench.mad.PreparedReference;
import org.madworkbench.vector.VectorEngine;

/** The java engine, counting its work and letting a test step in before each pair. */
public final class CountingEngine implements MadEngine {
  public final AtomicInteger scored = new AtomicInteger();
  final AtomicInteger prepared = new AtomicInteger();
  final AtomicInteger held = new AtomicInteger();
  final AtomicInteger mostHeld = new AtomicInteger();

  private final MadEngine engine = new VectorEngine(1);
  private final IntConsumer beforePair;

  /** {@code beforePair} gets the pair's number, from 1. */
  public CountingEngine(IntConsumer beforePair) {
    this.beforePair = beforePair;
  }

  CountingEngine() {
    this(number -> {});
  }

  @Override
  public MadResult score(Luma reference, Luma distorted, Detail detail) {
    return counted(() -> engine.score(reference, distorted, detail));
  }

  @Override
  public PreparedReference prepare(Luma reference) {
    PreparedReference real = engine.prepare(reference);
    prepared.incrementAndGet();
    mostHeld.accumulateAndGet(held.incrementAndGet(), Math::max);
    return new PreparedReference() {
      @Override
      public MadResult score(Luma distorted, Detail detail) {
        return counted(() -> real.score(distorted, detail));
      }

      @Override
      public void close() {
        held.decrementAndGet();
        real.close();
      }
    };
  }

  private MadResult counted(Supplier<MadResult> work) {
    beforePair.accept(scored.incrementAndGet());
    return work.get();
  }

  @Override
  public void close() {
    engine.close();
  }
}
