package org.madworkbench.dataset.pairs;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.madworkbench.dataset.SmallImages.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.madworkbench.io.InputException;
import org.madworkbench.testing.Prerequisites;

class ManifestTest {
  @TempDir Path folder;

  private PairList read(String content) {
    return Manifest.read(text(folder.resolve("pairs.csv"), content));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "reference,distorted,mos\na.png,b.png,4.5\na.png,c.png,3.125\n",
        "reference,distorted,mos\r\na.png,b.png,4.5\r\na.png,c.png,3.125",
        "reference,distorted,mos\ra.png,b.png,4.5\ra.png,c.png,3.125\r",
        "\uFEFFreference,distorted,mos\na.png,b.png,4.5\na.png,c.png,3.125\n",
        "reference;distorted;mos\na.png;b.png;4,5\na.png;c.png;3,125\n",
        "reference\tdistorted\tmos\na.png\tb.png\t4,5\na.png\tc.png\t3,125\n",
        "reference,distorted,mos\na.png,b.png,\"4,5\"\na.png,c.png,\"3,125\"\n",
        "sep=;\nreference;distorted;mos\na.png;b.png;4.5\na.png;c.png;3.125\n",
        "The \"big test, 3\" set\n\n,,\nreference,distorted,mos\na.png,b.png,4.5\na.png,c.png,3.125\n",
        "Ref Img , DIST_IMG,mos \n a.png , b.png, 4.5\n  \n,,\n\"a.png\", \"c.png\",3.125\n\n",
        "ref,dist,mos\na.png,b.png,4.5\na.png,c.png,3.125\nTotal,,7.625\n",
        "mos,dist,ref,\n4.5,b.png,a.png,\n3.125,c.png,a.png,\n",
        ",ref,dist,mos\n,a.png,b.png,4.5\n# a remark\n,ref,dist,mos\n,a.png,c.png,3.125\n",
        "[{\"ref\":\"a.png\",\"dist\":\"b.png\",\"mos\":4.5},\n"
            + "{\"mos\":3.125,\"dist\":\"c.png\",\"ref\":\"a.png\"}]",
      })
  void everyWayOfSavingGivesTheSamePairs(String content) {
    PairList list = read(content);

    assertThat(list.extraColumns()).containsExactly("mos");
    assertThat(list.pairs())
        .containsExactly(
            new Pair("a.png", "b.png", List.of("4.5")),
            new Pair("a.png", "c.png", List.of("3.125")));
  }

  static Stream<Arguments> refusals() {
    return Stream.of(
        Arguments.of("", "empty"),
        Arguments.of("reference,distorted\n", "lists no pairs"),
        Arguments.of("a.png,b.png\n", "no header row with the columns reference and distorted"),
        Arguments.of("ref,ref_img,dist\na,b,c\n", "both 'ref' and 'ref_img'"),
        Arguments.of("ref,dist,Mos,mos\na,b,1,2\n", "two columns are named 'mos'"),
        Arguments.of("title\nref,dist,mos\na,b,1\na,c,4,5\n", "line 4 has 4 cells under 3 columns"),
        Arguments.of("ref,dist\na,b\n\"a,c\na,d\n", "line 3 has a quotation mark"),
        Arguments.of("[{\"ref\":\"a\",\"dist\":\"b\"},\n{\"ref\":", "line 2: cut off"));
  }

  @ParameterizedTest
  @MethodSource("refusals")
  void whatIsAmbiguousOrBrokenIsRefusedWithItsCause(String content, String cause) {
    assertThatThrownBy(() -> read(content))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("pairs.csv", cause);
  }

  @Test
  void anotherEncodingIsRefusedWithTheRemedy() throws IOException {
    Path file = Files.writeString(folder.resolve("pairs.csv"), "ref,dist\na,b\n", UTF_16);

    assertThatThrownBy(() -> Manifest.read(file)).hasMessageContaining("CSV UTF-8");
  }

  @Test
  void otherColumnsPassThroughUnchanged() {
    PairList list = read("ref,dist,id,size,note\na,b,007,\"1,234\",\"x, \"\"y\"\"\"\n");

    assertThat(list.pairs().get(0).extras()).containsExactly("007", "1,234", "x, \"y\"");
  }

  @Test
  void namesAreFoundDespiteBackslashesCaseAndAccents() {
    Path image = text(folder.resolve("Ref/caf\u00e9.PNG"), "");
    ImageFinder images = read("ref,dist\na,b\n").images();

    assertThat(images.find("ref\\cafe\u0301.png")).isEqualTo(image);
    assertThat(images.find(image.toString())).isEqualTo(image);
    assertThat(images.find("ref/other.png")).isEqualTo(folder.resolve("Ref/other.png"));
  }

  @Test
  void aNameThatFitsTwoFilesIsNotGuessed() {
    Path lower = text(folder.resolve("ab.png"), "");
    text(folder.resolve("AB.png"), "");
    Prerequisites.require(folder.toFile().list().length == 2, "a case-sensitive file system");
    ImageFinder images = new ImageFinder(folder);

    assertThat(images.find("ab.png")).isEqualTo(lower);
    assertThatThrownBy(() -> images.find("Ab.png")).hasMessageContaining("could be");
  }

  @Test
  void fullWindowsPathsFollowTheirFolder() {
    Path reference = text(folder.resolve("ref/a.png"), "");
    Path distorted = text(folder.resolve("dist/a.png"), "");

    PairList list =
        read("ref,dist\nC:\\Users\\me\\set\\ref\\a.png,c:\\users\\me\\set\\dist\\a.png\n");

    assertThat(list.images().find(list.pairs().get(0).reference())).isEqualTo(reference);
    assertThat(list.images().find(list.pairs().get(0).distorted())).isEqualTo(distorted);
    assertThat(list.notes()).singleElement().asString().contains("C:/Users/me/set/");
  }

  @Test
  void twoWindowsPathsNeverFallOnOneFile() {
    text(folder.resolve("a.png"), "");

    PairList list = read("ref,dist\nC:\\ref\\a.png,C:\\dist\\a.png\n");

    assertThat(list.images().find("C:\\dist\\a.png")).doesNotExist();
    assertThat(list.notes()).singleElement().asString().contains("none of the images");
  }
}
