package org.madworkbench.app.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.madworkbench.kernels.engine.EngineKind;
import org.madworkbench.kernels.engine.EngineRequest;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.metric.ForwardingEngine;

class SharedEnginesTest {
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
