package org.madworkbench.dataset.agreement;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.dataset.sheet.Role;
import org.madworkbench.dataset.sheet.Sheet;
import org.madworkbench.io.InputException;

/** Says why two tables can be neither stacked nor joined. */
final class Mismatch {
  private Mismatch() {}

  /** For a {@code sheet} that has no column of distorted images. */
  static InputException noImageColumn(Sheet sheet, Sheet other) {
    return sheet.problem(
        "cannot be joined to %s, because none of its columns (%s) names the distorted image; call that column 'distorted'. %s"
            .formatted(
                other.source(), String.join(", ", sheet.columns()), whyNotStacked(sheet, other)));
  }

  /** For a {@code sheet} that shares no distorted image with {@code other}. */
  static InputException noImageInCommon(Sheet sheet, Sheet other) {
    List<String> ours = sheet.cells(sheet.require(Role.DISTORTED));
    List<String> theirs = other.cells(other.require(Role.DISTORTED));
    String cause =
        example(ours, theirs, Names::fileName)
            .map(pair -> "their images are in different folders, as in " + pair)
            .or(
                () ->
                    example(ours, theirs, Mismatch::stem)
                        .map(pair -> "their images' extensions differ, as in " + pair))
            .orElseGet(
                () ->
                    "they have no distorted image in common; their first are %s and %s. %s"
                        .formatted(ours.get(0), theirs.get(0), whyNotStacked(sheet, other)));
    return sheet.problem("cannot be joined to " + other.source() + ", because " + cause);
  }

  /** Two names that are alike in {@code part}. */
  private static Optional<String> example(
      List<String> ours, List<String> theirs, UnaryOperator<String> part) {
    Map<String, String> byPart = new HashMap<>();
    theirs.forEach(name -> byPart.putIfAbsent(Names.fold(part.apply(name)), name));
    return ours.stream()
        .filter(name -> !name.isBlank())
        .flatMap(
            name ->
                Stream.ofNullable(byPart.get(Names.fold(part.apply(name))))
                    .map(like -> name + " and " + like))
        .findFirst();
  }

  private static String stem(String path) {
    return Names.fileName(path).replaceFirst("\\.\\p{Alpha}\\p{Alnum}*$", "");
  }

  private static String whyNotStacked(Sheet sheet, Sheet other) {
    return Stream.of(onlyIn(sheet, other), onlyIn(other, sheet))
        .flatMap(Optional::stream)
        .collect(Collectors.joining(", and ", "Nor can the two be stacked: ", ""));
  }

  private static Optional<String> onlyIn(Sheet sheet, Sheet other) {
    List<String> own =
        sheet.columns().stream()
            .filter(column -> !Role.of(column).isAmong(other.columns()))
            .toList();
    return own.isEmpty()
        ? Optional.empty()
        : Optional.of("only " + sheet.source() + " has " + String.join(", ", own));
  }
}
