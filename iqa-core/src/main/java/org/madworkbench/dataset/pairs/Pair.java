package org.madworkbench.dataset.pairs;

import java.util.List;

/**
 * Two images to compare, named as the score file will name them.
 *
 * @param extras one cell for each of {@link PairList#extraColumns()}
 */
public record Pair(String reference, String distorted, List<String> extras) {
  public Pair(String reference, String distorted) {
    this(reference, distorted, List.of());
  }

  /** The pair without what its source says of it. */
  public Pair names() {
    return extras.isEmpty() ? this : new Pair(reference, distorted);
  }
}
