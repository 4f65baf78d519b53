package org.madworkbench.dataset.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.madworkbench.metric.Note;

class NoteSummaryTest {
  @Test
  void manyNotesOfOneKindHideNoneOfAnother() {
    NoteSummary summary = new NoteSummary();
    for (String place : List.of("top", "top", "left", "right", "foot", "centre")) {
      summary.add(place + ".png", new Note(Note.Kind.LOCAL_FAULT, "fault at the " + place));
    }
    summary.add("a.png", new Note(Note.Kind.CONVERSION, "16 bits; rounded"));

    assertThat(summary.lines())
        .containsExactly(
            "top.png: fault at the top (and 1 more pair)",
            "left.png: fault at the left",
            "right.png: fault at the right",
            "the notes column has 2 more of that kind",
            "a.png: 16 bits; rounded");
  }
}
