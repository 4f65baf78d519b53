package org.madworkbench.dataset.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.madworkbench.dataset.layout.Layout.Rated;
import org.madworkbench.dataset.sheet.Decimals;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.dataset.sheet.Role;
import org.madworkbench.dataset.sheet.Sheet;
import org.madworkbench.io.InputException;

/** File names such as {@code I01_08_3.bmp}: reference, type of distortion, level. */
final class CodedName {
  private static final Pattern PARTS =
      Pattern.compile("([iI][0-9]{2})_([0-9]{2})_([0-9]{1,2})(\\.[A-Za-z]+)");

  private CodedName() {}

  /**
   * What the name says of its image.
   *
   * @param where the file and line, for a message
   * @param types the dataset's distortions; code 01 is the first
   */
  static Rated rated(String where, String path, String rating, List<String> types) {
    String name = Names.fileName(path);
    Matcher parts = PARTS.matcher(name);
    int type = parts.matches() ? Integer.parseInt(parts.group(2)) : 0;
    if (type < 1 || type > types.size()) {
      throw new InputException(where + ": '" + name + "' is not one of this dataset's images");
    }
    String level = Integer.toString(Integer.parseInt(parts.group(3)));
    return new Rated(parts.group(1) + parts.group(4), name, types.get(type - 1), level, rating);
  }

  /** The rated images of a table with one name and one rating to a row. */
  static List<Rated> rated(Sheet sheet, Role rating, List<String> types) {
    int name = sheet.require(Role.DISTORTED);
    List<String> ratings = Decimals.withPoints(sheet).cells(sheet.require(rating));
    List<Rated> images = new ArrayList<>();
    for (Sheet.Line line : sheet.lines()) {
      String where = sheet.source() + ": line " + line.number();
      images.add(rated(where, line.cell(name), ratings.get(images.size()), types));
    }
    return images;
  }
}
