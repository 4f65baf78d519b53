package org.madworkbench.dataset.scorefile;

import java.nio.file.Files;
import java.nio.file.Path;
import org.madworkbench.io.OutputException;

/** What to do about a score file that is already there. */
public enum IfExists {
  REFUSE,
  RESUME,
  OVERWRITE;

  void check(Path output, String remedy) {
    if (this == REFUSE && Files.exists(output)) {
      throw new OutputException(output + " already exists; " + remedy);
    }
  }
}
