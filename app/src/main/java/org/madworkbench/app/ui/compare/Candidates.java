package org.madworkbench.app.ui.compare;

import java.util.Optional;
import java.util.function.Supplier;
import org.madworkbench.app.ui.compare.model.Original;
import org.madworkbench.app.ui.compare.model.Session;
import org.madworkbench.app.ui.compare.model.Source;
import org.madworkbench.app.ui.sweep.CandidateHost;
import org.madworkbench.mad.MadEngine;

/** The session, as the quality panel sees it. */
record Candidates(Session session) implements CandidateHost {
  @Override
  public Optional<Original> original() {
    return session
        .original()
        .map(open -> new Original(open.source().name(), open.picture(), session.background()));
  }

  @Override
  public Supplier<MadEngine> engine() {
    return session.engineOpener();
  }

  @Override
  public void onOriginalChange(Runnable listener) {
    session.onChange(
        new Runnable() {
          private Optional<Original> known = original();

          @Override
          public void run() {
            if (!known.equals(original())) {
              known = original();
              listener.run();
            }
          }
        });
  }

  @Override
  public void preview(String name, byte[] encoded) {
    session.preview(new Source.InMemory(name, encoded));
  }

  @Override
  public void keepPreview() {
    session.keepPreview();
  }
}
