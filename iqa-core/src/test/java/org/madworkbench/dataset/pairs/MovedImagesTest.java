package org.madworkbench.dataset.pairs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.madworkbench.dataset.SmallImages;

class MovedImagesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"", "/gone/data/", "../data/", "C:\\data\\"})
  void imagesAreFoundFromTheirNewFolderOrOneOfItsOwn(String oldFolder) {
    Path reference = SmallImages.text(folder.resolve("renamed/ref/a.png"), "");
    Path distorted = SmallImages.text(folder.resolve("renamed/dist/a.png"), "");
    List<String> names = List.of(oldFolder + "ref/a.png", oldFolder + "dist/a.png");
    for (String chosen : List.of("renamed", "renamed/dist")) {
      ImageFinder moved = new ImageFinder(folder).movedTo(folder.resolve(chosen), names);
      assertThat(names).map(moved::find).containsExactly(reference, distorted);
    }
  }

  @Test
  void aSideThatStayedIsStillFound() {
    Path reference = SmallImages.text(folder.resolve("ref/a.png"), "");
    Path distorted = SmallImages.text(folder.resolve("far/away/a.png"), "");
    List<String> names = List.of("ref/a.png", "dist/a.png");
    ImageFinder finder = new ImageFinder(folder);
    assertThat(names)
        .map(finder.movedTo(folder.resolve("far/away"), names)::find)
        .containsExactly(reference, distorted);
    assertThatThrownBy(() -> finder.movedTo(folder.resolve("far"), names))
        .hasMessageContaining("none of the missing images, such as dist/a.png");
  }
}
