package org.madworkbench.app.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.madworkbench.kernels.engine.EngineKind;
import org.madworkbench.kernels.engine.EngineRequest;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.metric.ForwardingEngine;

class SharedEnginesTest {
  @Test
  void aJobSaysThatItWaitsForAnEngineThatAnotherIsStarting() {
    Semaphore compiled = new Semaphore(0);
    SharedEngines engines =
        new SharedEngines(
            request -> {
              compiled.acquireUninterruptibly();
              return new JavaEngine();
            });
    Job.Work<MadEngine> open = progress -> engines.open(EngineRequest.of(EngineKind.AUTO));
    Job first = new Job();
    Job second = new Job();
    List<MadEngine> opened = new ArrayList<>();

    EventThread.run(() -> first.start("Scoring", open, opened::add, failure -> {}));
    EventThread.await("the first to start it", compiled::hasQueuedThreads);
    EventThread.run(() -> second.start("Plotting", open, opened::add, failure -> {}));
    EventThread.await(
        "the reason",
        () -> second.status().text().equals("Plotting · waiting for the engine to start"));
    compiled.release();

    EventThread.await("both to have it", () -> opened.size() == 2);
    opened.forEach(MadEngine::close);
  }

  @Test
  void anEngineIsOpenedOnceAndClosedByItsLastUser() {
    List<String> events = new ArrayList<>();
    SharedEngines engines =
        new SharedEngines(
            request -> {
              events.add("open");
              return new ForwardingEngine(new JavaEngine()) {
                @Override
                public void close() {
                  events.add("close");
                }
              };
            });
    EngineRequest request = EngineRequest.of(EngineKind.AUTO);

    try (MadEngine unused = engines.open(request)) {
      engines.open(request).close();
      assertThat(events).containsExactly("open");
    }
    engines.open(request).close();

    assertThat(events).containsExactly("open", "close", "open", "close");
  }
}
