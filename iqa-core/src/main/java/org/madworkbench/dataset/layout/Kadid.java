package org.madworkbench.dataset.layout;

import java.util.List;
import java.util.Optional;
import org.madworkbench.dataset.sheet.Header;
import org.madworkbench.dataset.sheet.Role;
import org.madworkbench.dataset.sheet.Sheets;

/** KADID-10k. It calls its ratings {@code dmos}, yet a higher one is better. */
final class Kadid implements Layout {
  private static final Role DMOS = Role.of("dmos");
  private static final Header HEADER = Header.naming(Role.of("dist_img"), DMOS);
  private static final List<String> TYPES =
      List.of(
          "gaussian_blur",
          "lens_blur",
          "motion_blur",
          "colour_diffusion",
          "colour_shift",
          "colour_quantization",
          "saturation_1",
          "saturation_2",
          "jpeg2000",
          "jpeg",
          "white_noise",
          "colour_noise",
          "impulse_noise",
          "multiplicative_noise",
          "denoising",
          "brighten",
          "darken",
          "mean_shift",
          "jitter",
          "non_eccentricity_patch",
          "pixelate",
          "quantization",
          "colour_block",
          "sharpen",
          "contrast");

  @Override
  public String description() {
    return "KADID-10k has dmos.csv";
  }

  @Override
  public Optional<Ratings> read(DatasetFolder folder) {
    return folder
        .table("(kadid.*)?dmos\\.csv", HEADER)
        .map(file -> CodedName.rated(Sheets.read(file, HEADER), DMOS, TYPES))
        .map(images -> new Ratings("KADID-10k", Scale.HIGHER_IS_BETTER, images));
  }
}
