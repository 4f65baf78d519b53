package org.madworkbench.app.ui.kit;

import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.madworkbench.kernels.engine.EngineRequest;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.metric.ForwardingEngine;

/**
 * The one owner of the window's engines. Everything that asks for the same engine gets the same
 * one, with its plans, buffers and started device, until the last user has closed it.
 */
public final class SharedEngines {
  private final Function<EngineRequest, MadEngine> opener;
  private final Map<EngineRequest, Shared> byRequest = new ConcurrentHashMap<>();

  public SharedEngines(Function<EngineRequest, MadEngine> opener) {
    this.opener = opener;
  }

  /**
   * The engine, for the caller to close once. It may compile, so call this off the event thread.
   */
  public MadEngine open(EngineRequest request) {
    Shared shared = byRequest.computeIfAbsent(request, Shared::new);
    return new ForwardingEngine(shared.acquire()) {
      @Override
      public void close() {
        shared.release();
      }
    };
  }

  private final class Shared {
    private final EngineRequest request;
    private @Nullable MadEngine engine;
    private final ReentrantLock lock = new ReentrantLock();
    private int users;

    Shared(EngineRequest request) {
      this.request = request;
    }

    MadEngine acquire() {
      // Another user may be starting it, which can take as long as a compiler does.
      Job.waitingFor("the engine to start", this::lockUnlessCancelled);
      try {
        if (engine == null) {
          engine = opener.apply(request);
        }
        users++;
        return engine;
      } finally {
        lock.unlock();
      }
    }

    void release() {
      lock.lock();
      try {
        MadEngine closing = engine;
        if (--users == 0 && closing != null) {
          engine = null;
          closing.close();
        }
      } finally {
        lock.unlock();
      }
    }

    private void lockUnlessCancelled() {
      try {
        lock.lockInterruptibly();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CancellationException();
      }
    }
  }
}
