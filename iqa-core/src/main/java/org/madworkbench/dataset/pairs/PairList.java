package org.madworkbench.dataset.pairs;

import java.util.List;

/**
 * The pairs of one source, in order.
 *
 * @param title what the source is, for people
 * @param images finds the files that the pairs name
 * @param extraColumns what the source says of each pair, such as its rating
 * @param notes what a user should know about the source as a whole
 * @param leftOut each file that is in no pair, and why
 */
public record PairList(
    String title,
    ImageFinder images,
    List<String> extraColumns,
    List<Pair> pairs,
    List<String> notes,
    List<String> leftOut) {
  public PairList {
    extraColumns = List.copyOf(extraColumns);
    pairs = List.copyOf(pairs);
    notes = List.copyOf(notes);
    leftOut = List.copyOf(leftOut);
  }
}
