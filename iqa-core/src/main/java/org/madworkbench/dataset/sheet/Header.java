package org.madworkbench.dataset.sheet;

import java.util.List;
import java.util.function.Predicate;
import org.madworkbench.io.Remedy;

/**
 * Tells a table's header from the titles and remarks above it.
 *
 * @param wanted completes "no header row with ..."
 * @param remedy for a table that has none
 */
public record Header(String wanted, Predicate<List<String>> test, Remedy remedy) {
  public Header(String wanted, Predicate<List<String>> test) {
    this(wanted, test, Remedy.NONE);
  }

  /** How far down a header is looked for. */
  static final int SEARCHED_ROWS = 100;

  /** The header of a manifest or score file. */
  public static final Header PAIRS = naming(Role.REFERENCE, Role.DISTORTED);

  /** The first row that has a column for each role. */
  public static Header naming(Role... roles) {
    List<Role> all = List.of(roles);
    return new Header(
        "the columns " + String.join(" and ", all.stream().map(Role::name).toList()),
        cells -> all.stream().allMatch(role -> role.isAmong(cells)));
  }
}
