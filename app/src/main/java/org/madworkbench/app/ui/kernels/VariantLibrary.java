package org.madworkbench.app.ui.kernels;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.madworkbench.app.ui.kit.Model;
import org.madworkbench.io.OutputException;
import org.madworkbench.io.UserFacingException;
import org.madworkbench.kernels.variant.OwnVariants;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.kernels.variant.Variants;

/**
 * The built-in variants and the user's own, with the one that is selected. A built-in variant never
 * changes: editing one makes a copy, and selects that.
 */
final class VariantLibrary extends Model {
  private final OwnVariants store;
  private final Consumer<String> onProblem;

  /** By name, as the user has them now. */
  private final Map<String, Variant> own = new TreeMap<>();

  /** By name, as their files were last seen. */
  private final Map<String, Variant> saved = new HashMap<>();

  private String selected = Variants.standard().name();

  VariantLibrary(OwnVariants store, Consumer<String> onProblem) {
    this.store = store;
    this.onProblem = onProblem;
    synchronise();
  }

  List<Variant> all() {
    return Stream.concat(Variants.all().stream(), own.values().stream()).toList();
  }

  Variant selected() {
    return find(selected).orElseGet(Variants::standard);
  }

  Optional<Variant> find(String name) {
    return Optional.ofNullable(own.get(name)).or(() -> Variants.find(name));
  }

  /** Does nothing if there is no such variant. */
  void select(String name) {
    if (!name.equals(selected) && find(name).isPresent()) {
      selected = name;
      changed();
    }
  }

  Path file(Variant variant) {
    return store.file(variant.name());
  }

  /** Gives the selected variant this text, which {@link #save} then writes. */
  void edit(String text) {
    Variant before = selected();
    if (!text.equals(before.text())) {
      selected =
          before.isOwn() ? before.name() : store.unusedName("my-" + before, own::containsKey);
      own.put(selected, Variant.own(selected, text));
      changed();
    }
  }

  boolean isSaved(Variant variant) {
    return variant.equals(saved.get(variant.name()));
  }

  /** Writes every edit. One that cannot be written is reported, and stays here. */
  void save() {
    for (Variant variant : List.copyOf(own.values())) {
      if (!isSaved(variant)) {
        try {
          store
              .save(variant, Optional.ofNullable(saved.get(variant.name())))
              .ifPresent(
                  aside ->
                      onProblem.accept(
                          variant
                              + " was also changed outside this window. That version is now "
                              + aside
                              + "."));
          saved.put(variant.name(), variant);
        } catch (OutputException e) {
          onProblem.accept("Your edit is not saved: " + e.getMessage());
        }
      }
    }
    changed();
  }

  /** Saves, then takes up whatever other programs have done to the folder. */
  void synchronise() {
    save();
    own.values().removeIf(this::isSaved);
    saved.keySet().retainAll(own.keySet());
    for (Variant variant : store.all(onProblem)) {
      if (own.putIfAbsent(variant.name(), variant) == null) {
        saved.put(variant.name(), variant);
      }
    }
    changed();
  }

  /** Renames the selected variant, which is the user's. */
  void rename(String wanted) {
    save();
    if (isSaved(selected())) {
      try {
        selected = store.rename(selected(), wanted);
        synchronise();
      } catch (UserFacingException e) {
        onProblem.accept(String.valueOf(e.getMessage()));
      }
    }
  }

  /** Deletes the selected variant, which is the user's, and selects its original. */
  void delete() {
    Variant doomed = selected();
    try {
      store.delete(doomed);
      own.remove(doomed.name());
      saved.remove(doomed.name());
      select(doomed.original().name());
    } catch (OutputException e) {
      onProblem.accept(String.valueOf(e.getMessage()));
    }
  }
}
