package org.madworkbench.dataset.pairs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.madworkbench.dataset.sheet.Decimals;
import org.madworkbench.dataset.sheet.Header;
import org.madworkbench.dataset.sheet.Role;
import org.madworkbench.dataset.sheet.Sheet;
import org.madworkbench.dataset.sheet.Sheets;
import org.madworkbench.dataset.sheet.Totals;

/** A table with one pair to a row. Its paths are relative to its own folder. */
public final class Manifest {
  private Manifest() {}

  /**
   * Reads the pairs, and keeps the other columns with them.
   *
   * @throws org.madworkbench.io.InputException if the table is unreadable, ambiguous or empty
   */
  public static PairList read(Path file) {
    List<String> notes = new ArrayList<>();
    Sheet sheet = Totals.remove(Decimals.withPoints(Sheets.read(file, Header.PAIRS)), notes::add);
    if (sheet.lines().isEmpty()) {
      throw sheet.problem("lists no pairs");
    }
    int reference = sheet.require(Role.REFERENCE);
    int distorted = sheet.require(Role.DISTORTED);
    List<Integer> others =
        IntStream.range(0, sheet.columns().size())
            .filter(column -> column != reference && column != distorted)
            .boxed()
            .toList();
    List<String> extraColumns = others.stream().map(sheet.columns()::get).toList();
    List<Pair> pairs = new ArrayList<>();
    for (Sheet.Line line : sheet.lines()) {
      List<String> extras = others.stream().map(line::cell).toList();
      pairs.add(new Pair(line.cell(reference), line.cell(distorted), extras));
    }

    Path folder = Objects.requireNonNullElse(file.getParent(), Path.of(""));
    List<String> names =
        Stream.concat(sheet.cells(reference).stream(), sheet.cells(distorted).stream()).toList();
    ImageFinder images = ImageFinder.adaptedTo(folder, names);
    notes.addAll(notes(images, names));
    return new PairList(
        String.valueOf(file.getFileName()), images, extraColumns, pairs, notes, List.of());
  }

  private static List<String> notes(ImageFinder images, List<String> names) {
    Path folder = images.base().toAbsolutePath();
    if (!images.anyExists(names)) {
      return List.of("none of the images is in " + folder + ", where the manifest's paths start");
    }
    return images.foreignFolder().map(from -> "reading " + from + " from " + folder).stream()
        .toList();
  }
}
