package org.madworkbench.app.ui.kernels;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.madworkbench.kernels.variant.OwnVariants;
import org.madworkbench.kernels.variant.Variant;

class VariantLibraryTest {
  @TempDir Path folder;
  private final List<String> problems = new ArrayList<>();

  private VariantLibrary open() {
    return new VariantLibrary(new OwnVariants(folder.resolve("kernels")), problems::add);
  }

  private Path file(String name) {
    return folder.resolve("kernels").resolve(name);
  }

  @Test
  void eachEditOfABuiltInVariantMakesANewCopyThatOutlivesTheWindow() {
    VariantLibrary library = open();
    library.edit("one");
    library.edit("two");
    library.select("tiled");
    library.edit("three");
    library.save();
    assertThat(open().all().stream().filter(Variant::isOwn))
        .containsExactlyInAnyOrder(
            Variant.own("my-tiled.cl", "two"), Variant.own("my-tiled-2.cl", "three"));
    assertThat(problems).isEmpty();
  }

  @Test
  void anotherEditorsChangeIsTakenUpOrKeptButNeverLost() throws IOException {
    VariantLibrary library = open();
    library.edit("mine");
    library.save();
    Files.writeString(file("my-tiled.cl"), "theirs");
    library.synchronise();
    assertThat(library.selected().text()).isEqualTo("theirs");

    library.edit("mine again");
    Files.writeString(file("my-tiled.cl"), "theirs again");
    library.save();
    assertThat(file("my-tiled.cl")).hasContent("mine again");
    assertThat(file("my-tiled-2.cl")).hasContent("theirs again");
    assertThat(problems).singleElement().asString().contains("my-tiled-2.cl");
  }

  @Test
  void anEditThatCannotBeWrittenIsReportedAndSavedLater() throws IOException {
    Path obstacle = Files.createFile(folder.resolve("kernels"));
    VariantLibrary library = open();
    library.edit("precious");
    library.synchronise();
    assertThat(problems).singleElement().asString().contains("not saved");
    Files.delete(obstacle);
    library.save();
    assertThat(file("my-tiled.cl")).hasContent("precious");
  }

  @Test
  void renamingAndDeletingFollowThroughToTheFiles() {
    VariantLibrary library = open();
    library.edit("// launch: simd");
    library.rename("quick");
    assertThat(library.selected()).hasToString("quick.cl");
    assertThat(file("").toFile().list()).containsExactly("quick.cl");
    library.delete();
    assertThat(library.selected()).hasToString("simd");
    assertThat(file("")).isEmptyDirectory();
  }

  @Test
  void aDiffMarksWhatChangedAndKeepsTheRestAbreast() {
    SourceDiff diff = new SourceDiff("a\nb\nc\nd", "a\nX\nY\nZ\nc\nd");
    assertThat(diff.leftLines()).containsExactly(2);
    assertThat(diff.rightLines()).containsExactly(2, 3, 4);
    assertThat(List.of(diff.rightOf(1), diff.rightOf(2), diff.rightOf(3))).containsExactly(1, 2, 5);
  }
}
