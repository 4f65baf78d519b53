package org.madworkbench.dataset.batch;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.metric.Note;

/** The notes of a run in a few lines: of each kind the first few, and how many more there are. */
public final class NoteSummary {
  private static final int SHOWN_OF_A_KIND = 3;

  private record Example(String image, int pairs) {}

  private final Map<Note.Kind, Map<String, Example>> shown = new EnumMap<>(Note.Kind.class);
  private final Map<Note.Kind, Integer> others = new EnumMap<>(Note.Kind.class);

  public void add(String image, Note note) {
    Map<String, Example> ofKind = shown.computeIfAbsent(note.kind(), k -> new LinkedHashMap<>());
    if (ofKind.containsKey(note.text()) || ofKind.size() < SHOWN_OF_A_KIND) {
      ofKind.merge(
          note.text(),
          new Example(image, 1),
          (first, next) -> new Example(first.image(), first.pairs() + 1));
    } else {
      others.merge(note.kind(), 1, Integer::sum);
    }
  }

  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    shown.forEach(
        (kind, examples) -> {
          examples.forEach((text, example) -> lines.add(line(text, example)));
          int more = others.getOrDefault(kind, 0);
          if (more > 0) {
            lines.add("the notes column has " + more + " more of that kind");
          }
        });
    return lines;
  }

  private static String line(String text, Example example) {
    int more = example.pairs() - 1;
    return example.image()
        + ": "
        + text
        + (more == 0 ? "" : " (and " + Names.counted(more, "more pair") + ")");
  }
}
