package org.madworkbench.app.ui.compare;

import java.util.Optional;
import java.util.function.Supplier;
import org.madworkbench.app.ui.compare.model.Original;
import org.madworkbench.app.ui.compare.model.Session;
import org.madworkbench.app.ui.compare.model.Source;
import org.madworkbench.app.ui.sweep.CandidateHost;
import org.madworkbench.mad.MadEngine;

/** The session, as the quality panel sees it. */
final class Candidates implements CandidateHost {
  private final Session session;
  private Optional<Original> known = Optional.empty();

  Candidates(Session session) {
    this.session = session;
  }

  /**
   * The same object for as long as the reference is the same, since it keeps what encoders share.
   */
  @Override
  @SuppressWarnings("ReferenceEquality")
  public Optional<Original> original() {
    known =
        session
            .original()
            .map(
                open ->
                    known
                        .filter(original -> original.picture() == open.picture())
                        .orElseGet(
                            () ->
                                Original.of(
                                    open.source().name(),
                                    open.picture(),
                                    session.background(),
                                    open.file())));
    return known;
  }

  @Override
  public Supplier<MadEngine> engine() {
    return session.engineOpener();
  }

  @Override
  public void onOriginalChange(Runnable listener) {
    session.onChange(
        new Runnable() {
          private Optional<Original> announced = original();

          @Override
          public void run() {
            if (!announced.equals(original())) {
              announced = original();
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
  public void saved(byte[] encoded) {
    session.unsaved().saved(encoded);
  }

  @Override
  public void keepPreview() {
    session.keepPreview();
  }
}
