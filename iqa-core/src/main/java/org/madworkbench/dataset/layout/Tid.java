package org.madworkbench.dataset.layout;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.madworkbench.dataset.sheet.Header;
import org.madworkbench.dataset.sheet.Role;
import org.madworkbench.dataset.sheet.Sheets;
import org.madworkbench.io.InputException;
import org.madworkbench.table.Numbers;

/** TID2013, and TID2008, which has its first 17 distortions at four levels rather than five. */
final class Tid implements Layout {
  private static final int TYPES_IN_2008 = 17;
  private static final Role MOS = Role.of("mos");
  private static final Header EXPORT = Header.naming(Role.DISTORTED, MOS);
  private static final List<String> TYPES =
      List.of(
          "gaussian_noise",
          "colour_noise",
          "correlated_noise",
          "masked_noise",
          "high_frequency_noise",
          "impulse_noise",
          "quantization_noise",
          "gaussian_blur",
          "denoising",
          "jpeg",
          "jpeg2000",
          "jpeg_transmission",
          "jpeg2000_transmission",
          "non_eccentricity_pattern",
          "local_blocks",
          "mean_shift",
          "contrast",
          "saturation",
          "multiplicative_noise",
          "comfort_noise",
          "compressed_noise",
          "dithering",
          "chromatic_aberration",
          "sparse_sampling");

  @Override
  public String description() {
    return "TID2008 and TID2013 have mos_with_names.txt";
  }

  @Override
  public Optional<Ratings> read(DatasetFolder folder) {
    return folder
        .named("mos_with_names\\.txt")
        .map(Tid::lines)
        .or(() -> folder.table("(tid.*[-_.])?mos\\.csv", EXPORT).map(Tid::table))
        .map(images -> new Ratings(edition(images), Scale.HIGHER_IS_BETTER, images));
  }

  private static List<Rated> lines(Path file) {
    List<Rated> images = new ArrayList<>();
    List<String> lines = Sheets.text(file).lines().map(String::strip).toList();
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i).isEmpty()) {
        continue;
      }
      String where = file + ": line " + (i + 1);
      String[] words = lines.get(i).replace(',', '.').split("\\s+", 2);
      if (words.length < 2 || Numbers.parse(words[0]).isEmpty()) {
        throw new InputException(where + ": expected a rating and a name, as in 5.5 i01_01_1.bmp");
      }
      images.add(CodedName.rated(where, words[1], words[0], TYPES));
    }
    return images;
  }

  private static List<Rated> table(Path file) {
    return CodedName.rated(Sheets.read(file, EXPORT), MOS, TYPES);
  }

  private static String edition(List<Rated> images) {
    boolean later =
        images.stream()
            .anyMatch(
                image -> image.level().equals("5") || TYPES.indexOf(image.type()) >= TYPES_IN_2008);
    return later ? "TID2013" : "TID2008";
  }
}
