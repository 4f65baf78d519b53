package org.madworkbench.kernels.runtime;

import org.jocl.CL;
import org.jocl.cl_event;

/** A point in a queue, for the host or another queue to wait for. */
public final class Event extends Resource {
  private final cl_event id;

  Event(Context context, cl_event id) {
    super(context);
    this.id = id;
  }

  /** Blocks until every command before this point has finished. */
  public void await() {
    ErrorCodes.attempt(context.device(), "finish its work", () -> CL.clWaitForEvents(1, asList()));
  }

  cl_event[] asList() {
    requireOpen();
    return new cl_event[] {id};
  }

  @Override
  void release() {
    CL.clReleaseEvent(id);
  }
}
