package org.madworkbench.dataset.pairs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.madworkbench.dataset.SmallImages;
import org.madworkbench.io.InputException;

class FolderPairsTest {
  @TempDir Path folder;

  private PairList match(String... files) {
    for (String file : files) {
      SmallImages.text(folder.resolve(file), "");
    }
    return FolderPairs.match(folder.resolve("r"), folder.resolve("d"));
  }

  private String shortened(String text) {
    return text.replace(FolderListing.withSlashes(folder) + "/", "");
  }

  private List<String> pairs(PairList list) {
    return list.pairs().stream().map(p -> shortened(p.reference() + " " + p.distorted())).toList();
  }

  private List<String> leftOut(PairList list) {
    return list.leftOut().stream().map(this::shortened).toList();
  }

  @Test
  void pairsByNameAndNotByPosition() {
    PairList list = match("r/a.png", "r/b.png", "r/c.png", "d/0.jpg", "d/b.jpg", "d/C.JPG");

    assertThat(pairs(list)).containsExactly("r/c.png d/C.JPG", "r/b.png d/b.jpg");
    assertThat(leftOut(list))
        .containsExactly(
            "d/0.jpg: no reference has this name", "r/a.png: no distorted image is paired with it");
  }

  @Test
  void aCopyGoesWithTheLongestWholeNameThatItStartsWith() {
    PairList list =
        match(
            "r/img1.png",
            "r/img1_b.png",
            "d/img1_q30.jpg",
            "d/img1_b_q30.jpg",
            "d/img1.png.webp",
            "d/img10.jpg");

    assertThat(pairs(list))
        .containsExactly(
            "r/img1.png d/img1.png.webp",
            "r/img1_b.png d/img1_b_q30.jpg",
            "r/img1.png d/img1_q30.jpg");
    assertThat(leftOut(list)).containsExactly("d/img10.jpg: no reference has this name");
  }

  @Test
  void theFolderIsPartOfTheName() {
    PairList list =
        match(
            "r/a.png",
            "r/x/a.png",
            "r/y/b.png",
            "d/x/a.jpg",
            "d/y/a.jpg",
            "d/q30/a.jpg",
            "d/q30/y/b.jpg");

    assertThat(pairs(list))
        .containsExactly("r/a.png d/q30/a.jpg", "r/y/b.png d/q30/y/b.jpg", "r/x/a.png d/x/a.jpg");
    assertThat(leftOut(list)).containsExactly("d/y/a.jpg: no reference has this name");
  }

  @Test
  void twoPossibleReferencesAreNotGuessedBetween() {
    PairList list = match("r/a.png", "r/a.tif", "d/a.png", "d/a.jpg");

    assertThat(pairs(list)).containsExactly("r/a.png d/a.png");
    assertThat(leftOut(list)).contains("d/a.jpg: its reference could be a.png or a.tif");
  }

  @Test
  void litterIsIgnoredAndOtherFilesAreListed() {
    PairList list =
        match(
            "r/a.png",
            "r/.DS_Store",
            "d/a.jpg",
            "d/._a.jpg",
            "d/Thumbs.db",
            "d/__MACOSX/a.jpg",
            "d/a.xmp");

    assertThat(pairs(list)).containsExactly("r/a.png d/a.jpg");
    assertThat(leftOut(list)).containsExactly("d/a.xmp: not the extension of a readable image");
  }

  @Test
  void copiesInsideTheOriginalsAreNotOriginals() {
    match("r/a.png", "r/small/a.jpg", "d/a.jpg");

    PairList list = FolderPairs.match(folder.resolve("r"), folder.resolve("r/small"));

    assertThat(pairs(list)).containsExactly("r/a.png r/small/a.jpg");
  }

  @Test
  void noPairOrNoFolderIsRefused() {
    assertThatThrownBy(() -> match("r/a.png")).hasMessageContaining("no such file or folder");
    assertThatThrownBy(() -> match("d/b.png"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("no pairs among 1 image");
  }
}
