package org.madworkbench.dataset.pairs;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The pairs of one source, in order.
 *
 * @param title what the source is, for people
 * @param images finds the files that the pairs name
 * @param extraColumns what the source says of each pair, such as its rating
 * @param notes what a user should know about the source as a whole
 * @param leftOut each file that is in no pair, and why
 * @param incomplete the pairs that lack an image, in order. They are not among {@code pairs}.
 */
public record PairList(
    String title,
    ImageFinder images,
    List<String> extraColumns,
    List<Pair> pairs,
    List<String> notes,
    List<String> leftOut,
    List<Incomplete> incomplete) {
  /**
   * A pair that cannot be scored, and the error that says why.
   *
   * @param pair the name of a missing image is empty if nothing tells it
   */
  public record Incomplete(Pair pair, String error) {}

  /** A source in which every image has its partner. */
  public PairList(
      String title,
      ImageFinder images,
      List<String> extraColumns,
      List<Pair> pairs,
      List<String> notes,
      List<String> leftOut) {
    this(title, images, extraColumns, pairs, notes, leftOut, List.of());
  }

  public PairList {
    extraColumns = List.copyOf(extraColumns);
    pairs = List.copyOf(pairs);
    notes = List.copyOf(notes);
    leftOut = List.copyOf(leftOut);
    incomplete = List.copyOf(incomplete);
  }

  /** The same source, with the incomplete pairs listed after the others, and no longer left out. */
  public PairList withIncompletePairs() {
    Set<String> errors = incomplete.stream().map(Incomplete::error).collect(Collectors.toSet());
    return new PairList(
        title,
        images,
        extraColumns,
        Stream.concat(pairs.stream(), incomplete.stream().map(Incomplete::pair)).toList(),
        notes,
        leftOut.stream().filter(file -> !errors.contains(file)).toList(),
        incomplete);
  }
}
