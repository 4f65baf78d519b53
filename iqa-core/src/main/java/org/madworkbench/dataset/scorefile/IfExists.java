package org.madworkbench.dataset.scorefile;

import java.nio.file.Files;
import java.nio.file.Path;
import org.madworkbench.io.OutputException;
import org.madworkbench.io.Remedy;

/** What to do about a score file that is already there. */
public enum IfExists {
  REFUSE,
  RESUME,
  OVERWRITE;

  void check(Path output, Remedy remedy) {
    if (this == REFUSE && Files.exists(output)) {
      throw new OutputException(output + " already exists", remedy);
    }
  }
}
