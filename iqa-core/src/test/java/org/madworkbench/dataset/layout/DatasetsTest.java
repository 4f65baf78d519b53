package org.madworkbench.dataset.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.madworkbench.dataset.SmallImages.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.madworkbench.dataset.SmallWorkbook;
import org.madworkbench.dataset.pairs.Pair;
import org.madworkbench.dataset.pairs.PairList;
import org.madworkbench.testing.Fixtures;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.types.Cell;
import us.hebi.matlab.mat.types.Matrix;

class DatasetsTest {
  @TempDir Path folder;

  private PairList open(String... images) {
    for (String image : images) {
      text(folder.resolve(image), "");
    }
    return Datasets.open(folder);
  }

  private static Pair pair(String reference, String distorted, String... extras) {
    return new Pair(reference, distorted, List.of(extras));
  }

  @Test
  void csiq() throws IOException {
    Files.write(
        folder.resolve("csiq.DMOS.xlsx"),
        SmallWorkbook.of(
            "image,dst_idx,dst_type,dst_lev,dmos_std,dmos",
            "1600,1,noise,1,0.1,6.2E-2",
            "elk,3,jpeg 2000,5,0.1,0.9",
            "elk,2,jpeg,1,0.1,0.2",
            "lake,2,jpeg,1,0.1,0.3"));

    PairList list =
        open(
            "src_imgs/1600.png",
            "src_imgs/elk.png",
            "dst_imgs/awgn/1600.AWGN.1.png",
            "dst_imgs/elk.jpeg2000.5.png",
            "dst_imgs/lake.JPEG.1.png");

    assertThat(list.extraColumns()).containsExactly("type", "level", "dmos");
    assertThat(list.pairs())
        .containsExactly(
            pair("src_imgs/1600.png", "dst_imgs/awgn/1600.AWGN.1.png", "awgn", "1", "0.062"),
            pair("src_imgs/elk.png", "dst_imgs/elk.jpeg2000.5.png", "jpeg2000", "5", "0.9"));
    assertThat(list.notes())
        .containsExactly("a partial copy of CSIQ: 2 of its 4 pairs found, 2 missing");
    assertThat(list.leftOut())
        .containsExactly("dst_imgs/lake.JPEG.1.png: its reference lake.png is missing");
  }

  @Test
  void tidInAnyLetterCaseInsideAWrappingFolder() {
    text(
        folder.resolve("t/MOS_with_names.txt"), "5.51429 I01_01_1.bmp\r\n4.0 i01_08_4.bmp\r\n\r\n");

    PairList list =
        open(
            "t/Reference_Images/I01.BMP",
            "t/distorted_images/i01_01_1.bmp",
            "t/distorted_images/I01_08_4.BMP");

    assertThat(list.title()).isEqualTo("TID2008");
    assertThat(list.extraColumns()).containsExactly("type", "level", "mos");
    assertThat(list.notes()).isEmpty();
    assertThat(list.pairs().get(1))
        .isEqualTo(
            pair(
                "t/Reference_Images/I01.BMP",
                "t/distorted_images/I01_08_4.BMP",
                "gaussian_blur",
                "4",
                "4.0"));
  }

  @Test
  void kadidRatingsAreCalledMosBecauseHigherIsBetter() {
    text(folder.resolve("dmos.csv"), "dist_img,ref_img,dmos,var\nI01_10_02.png,I01.png,4.57,0.4\n");

    PairList list = open("images/I01.png", "images/I01_10_02.png");

    assertThat(list.extraColumns()).containsExactly("type", "level", "mos");
    assertThat(list.pairs())
        .containsExactly(pair("images/I01.png", "images/I01_10_02.png", "jpeg", "2", "4.57"));
  }

  private void writeLiveRatings() throws IOException {
    Matrix dmos = Mat5.newMatrix(1, 982);
    Matrix orgs = Mat5.newMatrix(1, 982);
    for (int slot = 0; slot < 982; slot++) {
      dmos.setDouble(slot, slot + 0.5);
    }
    orgs.setDouble(1, 1);
    Mat5.writeToFile(
        Mat5.newMatFile().addArray("dmos", dmos).addArray("orgs", orgs),
        folder.resolve("dmos.mat").toFile());
  }

  @Test
  void liveSlotsRunFolderAfterFolderWithoutTheOriginals() throws IOException {
    writeLiveRatings();
    Cell names = Mat5.newCell(1, 982);
    for (int slot = 0; slot < 982; slot++) {
      names.set(slot, Mat5.newString(slot < 227 ? "bikes.bmp" : "caps.bmp"));
    }
    Mat5.writeToFile(
        Mat5.newMatFile().addArray("refnames_all", names),
        folder.resolve("refnames_all.mat").toFile());

    PairList list =
        open(
            "refimgs/bikes.bmp",
            "refimgs/caps.bmp",
            "jp2k/img1.bmp",
            "jp2k/img2.bmp",
            "jpeg/img1.bmp",
            "fastfading/img174.bmp");

    assertThat(list.extraColumns()).containsExactly("type", "dmos");
    assertThat(list.pairs())
        .containsExactly(
            pair("refimgs/bikes.bmp", "jp2k/img1.bmp", "jp2k", "0.5"),
            pair("refimgs/caps.bmp", "jpeg/img1.bmp", "jpeg", "227.5"),
            pair("refimgs/caps.bmp", "fastfading/img174.bmp", "fastfading", "981.5"));
  }

  @Test
  void whatIsNoDatasetOrADamagedOneIsRefused() {
    assertThatThrownBy(() -> open("a.png")).hasMessageContainingAll("not a known dataset", "CSIQ");
    assertThatThrownBy(() -> open("dmos.mat")).hasMessageContaining("dmos.mat: damaged");
    text(folder.resolve("mos_with_names.txt"), "5.5 i01_01_1.bmp\nnonsense\n");
    assertThatThrownBy(() -> open()).hasMessageContaining("line 2: expected a rating and a name");
  }

  private void copyRatings(String name, String target) throws IOException {
    Files.createDirectories(folder.resolve(target).getParent());
    Files.copy(Fixtures.dataset("rating-files/" + name), folder.resolve(target));
  }

  @Test
  @Tag(Fixtures.DATASETS)
  void realKadidRatings() throws IOException {
    copyRatings("kadid10k-dmos.csv", "dmos.csv");

    PairList list = open("images/I81.png", "images/I81_25_05.png");

    assertThat(list.pairs().get(0).extras()).containsExactly("contrast", "5", "3.27");
    assertThat(list.notes()).singleElement().asString().contains("1 of its 10125");
  }

  @Test
  @Tag(Fixtures.DATASETS)
  void realTidRatings() throws IOException {
    copyRatings("tid2013-mos.csv", "tid2013-mos.csv");

    PairList list = open("reference_images/I25.BMP", "distorted_images/i25_24_5.bmp");

    assertThat(list.pairs().get(0).extras()).containsExactly("sparse_sampling", "5", "2.77143");
    assertThat(list.notes()).singleElement().asString().contains("TID2013: 1 of its 3000");
  }

  @Test
  @Tag(Fixtures.DATASETS)
  void realCsiqRatingsWithDecimalCommas() throws IOException {
    copyRatings("csiq-decimal-commas.csv", "csiq.csv");

    PairList list = open("src_imgs/1600.png", "dst_imgs/1600.AWGN.2.png");

    assertThat(list.pairs().get(0).extras()).containsExactly("awgn", "2", "0.206244506211291");
    assertThat(list.notes()).singleElement().asString().contains("1 of its 866");
  }

  @Test
  @Tag(Fixtures.DATASETS)
  void realLiveInfoFileNamesTheReferences() throws IOException {
    writeLiveRatings();
    copyRatings("live-gblur-info.txt", "gblur/info.txt");

    PairList list = open("refimgs/coinsinfountain.bmp", "gblur/img19.bmp");

    assertThat(list.pairs())
        .containsExactly(pair("refimgs/coinsinfountain.bmp", "gblur/img19.bmp", "gblur", "652.5"));
  }
}
