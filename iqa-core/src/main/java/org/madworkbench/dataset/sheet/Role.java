package org.madworkbench.dataset.sheet;

import java.util.List;

/** What a column is for, with the names that it goes by. The first name is the proper one. */
public record Role(List<String> names) {
  public static final Role REFERENCE =
      of(
          "reference",
          "ref",
          "ref_img",
          "ref_image",
          "ref_name",
          "ref_path",
          "ref_file",
          "reference_image",
          "reference_path",
          "reference_file",
          "original");

  public static final Role DISTORTED =
      of(
          "distorted",
          "dist",
          "dist_img",
          "dist_image",
          "dist_name",
          "dist_path",
          "dist_file",
          "distorted_image",
          "distorted_path",
          "distorted_file",
          "dst",
          "dst_img",
          "dis_img",
          "compressed");

  public static final Role RATING = of("rating", "mos", "dmos");

  public static Role of(String... names) {
    return new Role(List.of(names).stream().map(Names::ofColumn).toList());
  }

  public String name() {
    return names.get(0);
  }

  public boolean matches(String column) {
    return names.contains(Names.ofColumn(column));
  }

  public boolean isAmong(List<String> columns) {
    return columns.stream().anyMatch(this::matches);
  }
}
