package org.madworkbench.app.ui.compare.model;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.madworkbench.app.ui.kit.RecentItems;
import org.madworkbench.app.ui.kit.Settings;

/** A comparison that was open lately: a reference, followed by its distorted images. */
public record Recent(List<Path> files) {
  /** A list with one for each reference, which notes whatever {@code session} opens from files. */
  public static RecentItems<Recent> following(Session session, Settings settings) {
    RecentItems<Recent> recents =
        new RecentItems<>(
            settings, "compare.recent", lines -> new Recent(lines.lines().map(Path::of).toList()));
    session.onChange(
        () -> {
          if (session.original().filter(o -> o.source() instanceof Source.OnDisk).isPresent()) {
            List<Path> open = session.files();
            recents.note(new Recent(open), earlier -> earlier.files.get(0).equals(open.get(0)));
          }
        });
    return recents;
  }

  /** Such as "coffee.png and 3 more". */
  public String label() {
    String reference = new Source.OnDisk(files.get(0)).name();
    return files.size() == 1 ? reference : reference + " and " + (files.size() - 1) + " more";
  }

  public void openIn(Session session) {
    List<Source.OnDisk> sources = files.stream().map(Source.OnDisk::new).toList();
    session.open(sources.get(0), sources.subList(1, sources.size()));
  }

  /** A line for each file, as the settings hold it. */
  @Override
  public String toString() {
    return files.stream().map(Path::toString).collect(Collectors.joining("\n"));
  }
}
