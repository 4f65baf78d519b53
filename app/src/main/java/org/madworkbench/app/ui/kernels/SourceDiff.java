package org.madworkbench.app.ui.kernels;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Where two sources differ. Lines count from 1. */
final class SourceDiff {
  static final SourceDiff NONE = new SourceDiff("", "");

  private final List<AbstractDelta<String>> changes;

  SourceDiff(String left, String right) {
    changes = DiffUtils.diff(left.lines().toList(), right.lines().toList()).getDeltas();
  }

  List<Integer> leftLines() {
    return lines(AbstractDelta::getSource);
  }

  List<Integer> rightLines() {
    return lines(AbstractDelta::getTarget);
  }

  private List<Integer> lines(Function<AbstractDelta<String>, Chunk<String>> side) {
    return changes.stream()
        .map(side)
        .flatMap(
            chunk ->
                IntStream.rangeClosed(chunk.getPosition() + 1, chunk.getPosition() + chunk.size())
                    .boxed())
        .toList();
  }

  /** The line on the right that belongs beside this one on the left. */
  int rightOf(int leftLine) {
    return leftLine
        + changes.stream()
            .filter(
                change -> change.getSource().getPosition() + change.getSource().size() < leftLine)
            .mapToInt(change -> change.getTarget().size() - change.getSource().size())
            .sum();
  }
}
