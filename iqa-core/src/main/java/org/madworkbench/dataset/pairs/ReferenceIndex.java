package org.madworkbench.dataset.pairs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.io.FileNames;

/** Finds the reference that a distorted file's path points to. Paths are relative. */
final class ReferenceIndex {
  /** By folded folder, then by folded name both with and without its extension. */
  private final Map<String, Map<String, List<String>>> folders = new HashMap<>();

  ReferenceIndex(List<String> references) {
    for (String path : references) {
      Map<String, List<String>> names =
          folders.computeIfAbsent(Names.fold(folder(path)), folder -> new HashMap<>());
      String name = Names.fold(name(path));
      for (String key : new LinkedHashSet<>(List.of(name, FileNames.stem(name)))) {
        names.computeIfAbsent(key, unused -> new ArrayList<>()).add(path);
      }
    }
  }

  /** The references that fit best: one if the match is clear. */
  List<String> match(String distorted) {
    List<String> found = new ArrayList<>();
    for (String folder : counterparts(Names.fold(folder(distorted)))) {
      found.addAll(matchName(Names.fold(name(distorted)), folders.getOrDefault(folder, Map.of())));
    }
    List<String> sameCase =
        found.stream()
            .filter(path -> name(distorted).startsWith(FileNames.stem(name(path))))
            .toList();
    if (found.contains(distorted)) {
      return List.of(distorted);
    }
    return sameCase.isEmpty() ? found : sameCase;
  }

  /**
   * The same folder among the references or, where there is none, what is left without folders that
   * only sort the copies: {@code q30/cats} and {@code cats/q30} both lead to {@code cats}.
   */
  private Set<String> counterparts(String folder) {
    List<String> parts = Arrays.asList(folder.split("/", -1));
    Set<String> found = new LinkedHashSet<>();
    for (int length = parts.size(); length >= 0 && found.isEmpty(); length--) {
      for (int start = 0; start + length <= parts.size(); start++) {
        String candidate = String.join("/", parts.subList(start, start + length));
        if (folders.containsKey(candidate)) {
          found.add(candidate);
        }
      }
    }
    return found;
  }

  /** The longest name that {@code name} starts with, up to a mark such as {@code _} or a dot. */
  private static List<String> matchName(String name, Map<String, List<String>> references) {
    for (int end = name.length(); end > 0; end--) {
      if (end == name.length() || "._- @(+~,".indexOf(name.charAt(end)) >= 0) {
        List<String> found = references.get(name.substring(0, end));
        if (found != null) {
          return found;
        }
      }
    }
    return List.of();
  }

  private static String folder(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('/')));
  }

  private static String name(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
