package org.madworkbench.app.ui.kernels;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.EnumMap;
import java.util.Map;
import org.madworkbench.app.lab.LabJson;
import org.madworkbench.io.OutputException;
import org.madworkbench.io.UserFolders;
import org.madworkbench.io.WholeFile;
import org.madworkbench.score.Version;

/** Each experiment's latest findings, on disk so that they outlive the window. */
record SavedFindings(Path folder) {
  record Dated(Findings findings, Instant measured) {}

  /** Another release has other kernels and other records, and so a folder of its own. */
  static SavedFindings standard() {
    return new SavedFindings(UserFolders.cache().resolve("experiments").resolve(Version.NUMBER));
  }

  void save(Experiment experiment, Findings findings) {
    try {
      WholeFile.write(file(experiment), out -> out.write(LabJson.write(findings)));
    } catch (OutputException unwritable) {
      // They are on the screen, and can be exported from there.
    }
  }

  /** Leaves out what is damaged, and what was measured on a device or driver that has gone. */
  Map<Experiment, Dated> load() {
    Map<Experiment, Dated> all = new EnumMap<>(Experiment.class);
    for (Experiment experiment : Experiment.values()) {
      try {
        Findings findings = LabJson.read(file(experiment), experiment.findings);
        // A missing field shows only when it is used.
        if (!findings.rows().isEmpty()) {
          all.put(
              experiment,
              new Dated(findings, Files.getLastModifiedTime(file(experiment)).toInstant()));
        }
      } catch (IOException | RuntimeException unusable) {
        // The page offers to run the experiment, as it does at first.
      }
    }
    return all;
  }

  private Path file(Experiment experiment) {
    return folder.resolve(experiment.fileName("json"));
  }
}
