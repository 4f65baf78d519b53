package org.madworkbench.dataset.layout;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.madworkbench.dataset.layout.Layout.Rated;
import org.madworkbench.dataset.layout.Layout.Ratings;
import org.madworkbench.dataset.pairs.ImageFinder;
import org.madworkbench.dataset.pairs.Pair;
import org.madworkbench.dataset.pairs.PairList;
import org.madworkbench.io.InputException;

/** Opens a folder that holds a rated dataset. */
public final class Datasets {
  private static final List<Layout> LAYOUTS =
      List.of(new Csiq(), new Tid(), new Kadid(), new Live());

  private Datasets() {}

  /**
   * The rated pairs whose images are there, with the columns {@code type}, {@code level} where the
   * dataset has levels, and {@code mos} (higher is better) or {@code dmos} (higher is worse).
   *
   * @throws InputException if the folder holds no known dataset, several, or none of its images
   */
  public static PairList open(Path root) {
    DatasetFolder folder = new DatasetFolder(root);
    List<Ratings> found = LAYOUTS.stream().flatMap(layout -> layout.read(folder).stream()).toList();
    if (found.isEmpty()) {
      throw new InputException(
          root
              + ": not a known dataset: "
              + String.join(", ", LAYOUTS.stream().map(Layout::description).toList()));
    }
    if (found.size() > 1) {
      throw new InputException(
          "%s: holds both %s and %s; name the folder of one"
              .formatted(root, found.get(0).dataset(), found.get(1).dataset()));
    }
    return pairs(root, folder, found.get(0));
  }

  private static PairList pairs(Path root, DatasetFolder folder, Ratings ratings) {
    boolean levels = ratings.images().stream().anyMatch(image -> !image.level().isEmpty());
    List<Pair> pairs = new ArrayList<>();
    List<String> leftOut = new ArrayList<>();
    List<PairList.Incomplete> incomplete = new ArrayList<>();
    for (Rated image : ratings.images()) {
      Optional<String> reference = folder.endingIn(image.reference());
      Optional<String> distorted = folder.endingIn(image.distorted());
      Pair pair =
          new Pair(
              reference.orElse(image.reference()),
              distorted.orElse(image.distorted()),
              cells(image.type(), levels, image.level(), image.rating()));
      if (distorted.isEmpty()) {
        incomplete.add(
            new PairList.Incomplete(pair, pair.distorted() + ": missing from the dataset"));
      } else if (reference.isEmpty()) {
        String error = pair.distorted() + ": its reference " + pair.reference() + " is missing";
        leftOut.add(error);
        incomplete.add(new PairList.Incomplete(pair, error));
      } else {
        pairs.add(pair);
      }
    }
    int rated = ratings.images().size();
    if (pairs.isEmpty()) {
      throw new InputException(
          root
              + ": has the ratings of "
              + ratings.dataset()
              + " but none of its "
              + rated
              + " pairs");
    }
    List<String> notes = new ArrayList<>();
    if (pairs.size() < rated) {
      notes.add(
          "a partial copy of "
              + ratings.dataset()
              + (": " + pairs.size() + " of its " + rated + " pairs found, ")
              + (rated - pairs.size())
              + " missing");
    }
    List<String> columns = cells("type", levels, "level", ratings.scale().column);
    return new PairList(
        ratings.dataset(), new ImageFinder(root), columns, pairs, notes, leftOut, incomplete);
  }

  private static List<String> cells(String type, boolean levels, String level, String rating) {
    return levels ? List.of(type, level, rating) : List.of(type, rating);
  }
}
