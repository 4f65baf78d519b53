package org.madworkbench.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.madworkbench.dataset.scorefile.IfExists;
import org.madworkbench.io.FileErrors;
import org.madworkbench.table.TableFormat;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The mixin for commands that write a score file: {@code --output} and {@code --overwrite}. */
final class ScoreFileOptions {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      order = 10,
      description = "The score file, ending in .csv or .json.")
  Path file;

  @Option(names = "--overwrite", order = 12, description = "Replace the output if it exists.")
  boolean overwrite;

  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  Path file() {
    if (TableFormat.ofFile(file).isEmpty()) {
      throw new ParameterException(
          command.commandLine(), "--output must end in .csv or .json, which " + file + " does not");
    }
    return file;
  }

  IfExists ifExists() {
    return overwrite ? IfExists.OVERWRITE : IfExists.REFUSE;
  }

  /** Not even {@code --overwrite} may cost a user the file that the job is read from. */
  void requireUnlike(Path input) {
    try {
      if (Files.exists(file) && Files.isSameFile(input, file)) {
        throw new ParameterException(
            command.commandLine(), "--output would replace the input " + input);
      }
    } catch (IOException e) {
      throw FileErrors.cannotRead(input, e);
    }
  }
}
