package org.madworkbench.kernels.runtime;

import java.util.concurrent.atomic.AtomicBoolean;
import org.jocl.CLException;

/** Something native that belongs to a context. Closing it twice is harmless, and never throws. */
public abstract class Resource implements AutoCloseable {
  final Context context;
  private final AtomicBoolean closed = new AtomicBoolean();

  Resource(Context context) {
    this.context = context;
  }

  abstract void release();

  /** A driver that is handed a released object crashes the process, so check first. */
  final void requireOpen() {
    if (closed.get()) {
      throw new IllegalStateException(getClass().getSimpleName() + " is closed");
    }
  }

  @Override
  public final void close() {
    if (closed.compareAndSet(false, true)) {
      context.forget(this);
      try {
        release();
      } catch (CLException lost) {
        // A lost device refuses even this, and whoever was using it has already been told.
      }
    }
  }
}
