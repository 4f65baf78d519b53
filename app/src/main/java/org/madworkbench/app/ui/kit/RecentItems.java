package org.madworkbench.app.ui.kit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javax.swing.JMenu;

/**
 * What was open lately, newest first. Each item is stored as its {@code toString()}, under a key
 * such as {@code dataset.recent.1}.
 */
public final class RecentItems<T> extends Model {
  private static final int KEPT = 8;

  private final Settings settings;
  private final String key;
  private final List<T> items = new ArrayList<>();

  public RecentItems(Settings settings, String key, Function<String, T> parser) {
    this.settings = settings;
    this.key = key + ".";
    for (int place = 1; place <= KEPT; place++) {
      settings.parse(this.key + place, parser).ifPresent(items::add);
    }
  }

  public List<T> list() {
    return List.copyOf(items);
  }

  /** Puts {@code item} first, in place of the earlier ones that it {@code replaces}. */
  public void note(T item, Predicate<T> replaces) {
    if (items.indexOf(item) != 0) {
      items.removeIf(replaces);
      items.add(0, item);
      items.subList(Math.min(KEPT, items.size()), items.size()).clear();
      store();
    }
  }

  public void clear() {
    items.clear();
    store();
  }

  /** A menu that follows the list. An item's paths are its tooltip. */
  public JMenu menu(Function<T, String> label, Function<T, List<Path>> paths, Consumer<T> opener) {
    JMenu menu = new JMenu("Open Recent");
    Runnable fill =
        () -> {
          menu.removeAll();
          for (T item : items) {
            menu.add(Actions.of(label.apply(item), () -> opener.accept(item)))
                .setToolTipText(
                    paths.apply(item).stream()
                        .map(Path::toString)
                        .collect(Collectors.joining("\n")));
          }
          menu.addSeparator();
          menu.add(Actions.of("Clear", this::clear));
          menu.setEnabled(!items.isEmpty());
        };
    onChange(fill);
    fill.run();
    return menu;
  }

  private void store() {
    for (int i = 0; i < KEPT; i++) {
      settings.put(key + (i + 1), i < items.size() ? items.get(i) : "");
    }
    changed();
  }
}
