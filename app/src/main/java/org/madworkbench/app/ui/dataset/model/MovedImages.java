package org.madworkbench.app.ui.dataset.model;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.madworkbench.app.ui.kit.Job;
import org.madworkbench.app.ui.kit.Model;

/** Whether the open score file's images have left the place where they were scored. */
public final class MovedImages extends Model {
  private final Job job = new Job();
  private final Consumer<String> onError;
  private @Nullable Rows rows;
  private boolean moved;

  public MovedImages(DatasetSession session, Consumer<String> onError) {
    this.onError = onError;
    session.onChange(
        () -> {
          Rows now =
              session
                  .content()
                  .filter(open -> open.source().isEmpty())
                  .map(DatasetSession.Content::rows)
                  .orElse(null);
          if (now != rows) {
            rows = now;
            job.cancel();
            set(false);
            check(unchanged -> {});
          }
        });
  }

  public boolean areMissing() {
    return moved;
  }

  /** The user says that they are in {@code folder}. */
  public void lookIn(Path folder) {
    check(open -> open.followImagesTo(folder));
  }

  private void check(Consumer<Rows> first) {
    Rows open = rows;
    if (open != null) {
      job.start(
          "Looking for the images",
          progress -> {
            first.accept(open);
            return open.imagesHaveMoved();
          },
          this::set,
          onError);
    }
  }

  private void set(boolean areMissing) {
    moved = areMissing;
    changed();
  }
}
