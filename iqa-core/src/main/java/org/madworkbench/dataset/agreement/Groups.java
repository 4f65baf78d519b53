package org.madworkbench.dataset.agreement;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.table.Numbers;

/** Splits rows by the value in one column. */
public final class Groups {
  /** The name of the group of every row. */
  public static final String ALL = "all";

  /** Some rows, by index. */
  public record Group(String name, int[] rows) {}

  private Groups() {}

  /**
   * Numbers in rising order, other values in order of first appearance. Values that differ only in
   * letter case are one group.
   */
  public static List<Group> by(List<String> values) {
    Map<String, List<Integer>> rows = new LinkedHashMap<>();
    for (int row = 0; row < values.size(); row++) {
      rows.computeIfAbsent(Names.fold(values.get(row)), unused -> new ArrayList<>()).add(row);
    }
    List<Group> groups = new ArrayList<>();
    for (List<Integer> members : rows.values()) {
      String name = name(values.get(members.get(0)).strip());
      groups.add(new Group(name, members.stream().mapToInt(Integer::intValue).toArray()));
    }
    groups.sort(
        Comparator.comparingDouble(
            group -> Numbers.parse(group.name()).orElse(Double.POSITIVE_INFINITY)));
    return groups;
  }

  private static String name(String value) {
    if (value.isEmpty()) {
      return "(blank)";
    }
    return value.equals(ALL) ? "\"all\"" : value;
  }
}
