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
import java.util.stream.Stream;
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
    return folder.resolve(prefix(batch) + digest(batch.columns().toString()) + ".csv");
  }

  /** The files of the same pairs under other metrics. */
  List<Path> relatedTo(Batch batch) {
    String prefix = prefix(batch);
    Path own = of(batch);
    return scoreFiles()
        .filter(file -> file.getName().startsWith(prefix))
        .map(File::toPath)
        .filter(file -> !file.equals(own))
        .toList();
  }

  private static String prefix(Batch batch) {
    Job job = batch.job();
    return digest(String.join("\n", job.pairs(), job.folder(), job.background())) + "_";
  }

  private static UUID digest(String text) {
    return UUID.nameUUIDFromBytes(text.getBytes(UTF_8));
  }

  private Stream<File> scoreFiles() {
    return Stream.ofNullable(folder.toFile().listFiles((unused, name) -> name.endsWith(".csv")))
        .flatMap(Arrays::stream);
  }

  /** The latest first. */
  List<Kept> list() {
    return scoreFiles()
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
