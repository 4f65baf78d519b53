package org.madworkbench.app.ui.compare.model;

import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Knows which candidates exist only in this window, and has the user asked before one is lost. */
public final class UnsavedWork {
  private final Set<ByteBuffer> saved = new HashSet<>();
  private Predicate<List<Source.InMemory>> consent = unsaved -> true;

  /** {@code question} gets the candidates at stake, and returns whether they may go. */
  public void askWith(Predicate<List<Source.InMemory>> question) {
    consent = question;
  }

  /** Notes that a file with this content has been written. */
  public void saved(byte[] content) {
    saved.add(ByteBuffer.wrap(content));
  }

  boolean mayDrop(Stream<Source> leaving) {
    List<Source.InMemory> unsaved =
        leaving
            .filter(Source.InMemory.class::isInstance)
            .map(Source.InMemory.class::cast)
            .filter(candidate -> !saved.contains(ByteBuffer.wrap(candidate.encoded())))
            .toList();
    return unsaved.isEmpty() || consent.test(unsaved);
  }
}
