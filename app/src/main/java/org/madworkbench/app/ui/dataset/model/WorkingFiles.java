package org.madworkbench.app.ui.dataset.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.UUID;
import org.madworkbench.dataset.batch.Batch;
import org.madworkbench.dataset.scorefile.Job;

/**
 * Where the tab's runs keep their scores. The same job always gets the same file, so it carries on
 * after a pause, a crash or a restart.
 */
final class WorkingFiles {
  private static final int KEPT_FILES = 40;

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

  /** Deletes the files of jobs that were last run long ago. */
  void tidy() {
    File[] files = folder.toFile().listFiles();
    if (files != null) {
      Arrays.stream(files)
          .map(file -> Map.entry(file, file.lastModified()))
          .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
          .skip(KEPT_FILES)
          .forEach(old -> old.getKey().delete());
    }
  }
}
