package org.madworkbench.dataset.pairs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.image.Pictures;
import org.madworkbench.io.InputException;

/** Pairs the images of two folders by relative path and name. */
public final class FolderPairs {
  /** A gate must not pass these over as it does notes and tables. */
  private static final Set<String> UNREADABLE_IMAGES =
      Set.of("svg", "ico", "exr", "hdr", "psd", "tga", "dds", "qoi", "dng");

  private FolderPairs() {}

  /**
   * One pair for each distorted image that has a reference; the other files are {@link
   * PairList#leftOut()}.
   *
   * @throws InputException if a folder cannot be listed, or no pair is found
   */
  public static PairList match(Path referenceFolder, Path distortedFolder) {
    return match(referenceFolder, distortedFolder, false);
  }

  /** The same, but images that have no partner are enough: a gate gives each of them a row. */
  public static PairList matchForGate(Path referenceFolder, Path distortedFolder) {
    return match(referenceFolder, distortedFolder, true);
  }

  private static PairList match(Path referenceFolder, Path distortedFolder, boolean forGate) {
    List<String> leftOut = new ArrayList<>();
    List<PairList.Incomplete> alone = new ArrayList<>();
    List<String> references =
        images(
            referenceFolder,
            distortedFolder,
            leftOut,
            (name, error) -> alone.add(new PairList.Incomplete(new Pair(name, ""), error)));
    List<String> copies =
        images(
            distortedFolder,
            referenceFolder,
            leftOut,
            (name, error) -> alone.add(new PairList.Incomplete(new Pair("", name), error)));
    ReferenceIndex index = new ReferenceIndex(references);
    List<Pair> pairs = new ArrayList<>();
    Set<String> used = new HashSet<>();
    for (String copy : copies) {
      List<String> found = index.match(copy);
      String name = named(distortedFolder, copy);
      if (found.size() == 1) {
        pairs.add(new Pair(named(referenceFolder, found.get(0)), name));
        used.add(found.get(0));
      } else {
        String why =
            found.isEmpty()
                ? "no reference has this name"
                : "its reference could be " + String.join(" or ", found);
        alone.add(new PairList.Incomplete(new Pair("", name), name + ": " + why));
      }
    }
    for (String reference : references) {
      if (!used.contains(reference)) {
        String name = named(referenceFolder, reference);
        alone.add(
            new PairList.Incomplete(
                new Pair(name, ""), name + ": no distorted image is paired with it"));
      }
    }
    alone.forEach(image -> leftOut.add(image.error()));
    if (pairs.isEmpty() && (!forGate || alone.isEmpty())) {
      throw new InputException(
          "no pairs among "
              + (Names.counted(references.size(), "image") + " in " + referenceFolder)
              + (" and " + copies.size() + " in " + distortedFolder)
              + "; a distorted image's name must start with its reference's, as a_q30.jpg does"
              + " with a.png"
              + (leftOut.isEmpty() ? "" : " (" + leftOut.get(0) + ")"));
    }
    List<String> notes =
        whole(referenceFolder).equals(whole(distortedFolder))
            ? List.of("the two folders are the same, so each image is compared with itself")
            : List.of();
    String title =
        whole(distortedFolder).getFileName() + " against " + whole(referenceFolder).getFileName();
    return new PairList(
        title, new ImageFinder(Path.of("")), List.of(), pairs, notes, leftOut, alone);
  }

  /** The folder's images, without those of {@code other} if that lies inside it. */
  private static List<String> images(
      Path folder, Path other, List<String> leftOut, BiConsumer<String, String> onUnreadableImage) {
    String inner = FolderListing.withSlashes(whole(other)) + "/";
    String root = FolderListing.withSlashes(whole(folder)) + "/";
    boolean nested = inner.length() > root.length() && inner.startsWith(root);
    List<String> images = new ArrayList<>();
    for (String file : FolderListing.files(folder)) {
      if (nested && (root + file).startsWith(inner)) {
        continue;
      }
      String extension = Names.fold(file.substring(file.lastIndexOf('.') + 1));
      String why = named(folder, file) + ": not the extension of a readable image";
      if (Pictures.EXTENSIONS.contains(extension)) {
        images.add(file);
      } else if (UNREADABLE_IMAGES.contains(extension)) {
        onUnreadableImage.accept(named(folder, file), why);
      } else {
        leftOut.add(why);
      }
    }
    return images;
  }

  private static Path whole(Path folder) {
    return folder.toAbsolutePath().normalize();
  }

  private static String named(Path folder, String file) {
    String start = FolderListing.withSlashes(folder).replaceFirst("^\\.(/|$)", "");
    return start.isEmpty() || start.endsWith("/") ? start + file : start + "/" + file;
  }
}
