package org.madworkbench.app.ui.compare.model;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.madworkbench.app.ui.kit.Model;
import org.madworkbench.app.ui.kit.Settings;

/** The comparisons that were open lately, one for each reference, newest first. */
public final class Recents extends Model {
  private static final int KEPT = 8;
  private static final String KEY = "compare.recent.";

  /** A reference, followed by its distorted images. */
  public record Recent(List<Path> files) {
    /** Such as "coffee.png and 3 more". */
    public String label() {
      String reference = new Source.OnDisk(files.get(0)).name();
      return files.size() == 1 ? reference : reference + " and " + (files.size() - 1) + " more";
    }

    public void openIn(Session session) {
      List<Source.OnDisk> sources = files.stream().map(Source.OnDisk::new).toList();
      session.open(sources.get(0), sources.subList(1, sources.size()));
    }
  }

  private final Settings settings;
  private final List<Recent> recents = new ArrayList<>();

  /** Notes whatever {@code session} opens from files. */
  public Recents(Settings settings, Session session) {
    this.settings = settings;
    for (int place = 1; place <= KEPT; place++) {
      settings.parse(KEY + place, Recents::parse).ifPresent(recents::add);
    }
    session.onChange(
        () -> {
          if (session.original().filter(o -> o.source() instanceof Source.OnDisk).isPresent()) {
            note(new Recent(session.files()));
          }
        });
  }

  public List<Recent> list() {
    return List.copyOf(recents);
  }

  public void clear() {
    recents.clear();
    store();
  }

  private void note(Recent recent) {
    if (recents.indexOf(recent) != 0) {
      recents.removeIf(earlier -> earlier.files.get(0).equals(recent.files.get(0)));
      recents.add(0, recent);
      recents.subList(Math.min(KEPT, recents.size()), recents.size()).clear();
      store();
    }
  }

  private void store() {
    for (int i = 0; i < KEPT; i++) {
      List<Path> files = i < recents.size() ? recents.get(i).files : List.of();
      settings.put(
          KEY + (i + 1), files.stream().map(Path::toString).collect(Collectors.joining("\n")));
    }
    changed();
  }

  private static Recent parse(String lines) {
    return new Recent(lines.lines().map(Path::of).toList());
  }
}
