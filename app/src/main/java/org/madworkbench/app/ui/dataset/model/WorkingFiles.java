package org.madworkbench.app.ui.dataset.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.madworkbench.dataset.batch.Batch;
import org.madworkbench.dataset.scorefile.Job;
import org.madworkbench.dataset.scorefile.ScoreFile;

/**
 * Where the tab's runs keep their scores. The same job always gets the same file, so it carries on
 * after a pause, a crash or a restart. Only the user removes one.
 */
public final class WorkingFiles {
  /** One job's score file, and when a run last wrote it. */
  public record Kept(Path file, Instant written, Optional<Job> job) {}

  private final Path folder;

  WorkingFiles(Path folder) {
    this.folder = folder;
  }

  Path of(Batch batch) {
    Job job = batch.job();
    String identity =
        String.join("\n", job.pairs(), job.folder(), job.background(), batch.columns().toString());
    return folder.resolve(UUID.nameUUIDFromBytes(identity.getBytes(UTF_8)) + ".csv");
  }

  /** The latest first. */
  List<Kept> list() {
    File[] files = folder.toFile().listFiles((unused, name) -> name.endsWith(".csv"));
    return Arrays.stream(files == null ? new File[0] : files)
        .map(
            file ->
                new Kept(
                    file.toPath(),
                    Instant.ofEpochMilli(file.lastModified()),
                    ScoreFile.jobOf(file.toPath())))
        .sorted(Comparator.comparing(Kept::written).reversed())
        .toList();
  }
}
