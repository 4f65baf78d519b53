package org.madworkbench.app.ui.kit;

import java.util.ArrayList;
import java.util.List;

/** A model that says when anything in it has changed. Use it on the event thread. */
public abstract class Model {
  private final List<Runnable> listeners = new ArrayList<>();

  public final void onChange(Runnable listener) {
    listeners.add(listener);
  }

  protected final void changed() {
    // A listener may build a panel, which adds listeners of its own.
    List.copyOf(listeners).forEach(Runnable::run);
  }
}
