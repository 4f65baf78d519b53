package org.madworkbench.dataset.layout;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.madworkbench.dataset.sheet.Decimals;
import org.madworkbench.dataset.sheet.Header;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.dataset.sheet.Role;
import org.madworkbench.dataset.sheet.Sheet;
import org.madworkbench.dataset.sheet.Sheets;

/** CSIQ, from its authors' workbook or a CSV export of it. */
final class Csiq implements Layout {
  private static final Role IMAGE = Role.of("image");
  private static final Role TYPE = Role.of("dst_type");
  private static final Role LEVEL = Role.of("dst_lev");
  private static final Role DMOS = Role.of("dmos");

  /** The workbook's types that file names spell otherwise. */
  private static final Map<String, String> IN_FILE_NAMES =
      Map.of("noise", "awgn", "jpeg 2000", "jpeg2000");

  @Override
  public String description() {
    return "CSIQ has csiq*.xlsx";
  }

  @Override
  public Optional<Ratings> read(DatasetFolder folder) {
    return folder
        .named("csiq.*\\.xlsx")
        .or(() -> folder.table("csiq.*\\.csv", Header.naming(IMAGE, TYPE, LEVEL, DMOS)))
        .map(Csiq::ratings);
  }

  private static Ratings ratings(Path file) {
    Sheet sheet = Sheets.read(file, Header.naming(IMAGE, TYPE, LEVEL, DMOS));
    List<String> names = sheet.cells(sheet.require(IMAGE));
    List<String> types = sheet.cells(sheet.require(TYPE));
    List<String> levels = sheet.cells(sheet.require(LEVEL));
    List<String> ratings = Decimals.withPoints(sheet).cells(sheet.require(DMOS));
    List<Rated> images = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      String written = Names.fold(types.get(i));
      String type = IN_FILE_NAMES.getOrDefault(written, written);
      String distorted = String.join(".", names.get(i), type, levels.get(i), "png");
      images.add(new Rated(names.get(i) + ".png", distorted, type, levels.get(i), ratings.get(i)));
    }
    return new Ratings("CSIQ", Scale.HIGHER_IS_WORSE, images);
  }
}
