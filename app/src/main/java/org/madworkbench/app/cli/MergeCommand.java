package org.madworkbench.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.madworkbench.dataset.scorefile.Merge;
import org.madworkbench.dataset.sheet.Names;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code iqa merge}. */
@Command(
    name = "merge",
    header = "Join the shards of a batch into one score file.",
    customSynopsis = "iqa merge FILE... --output FILE [OPTIONS]",
    description = {
      "",
      "The shards may come in any order. At a gap, an overlap or unlike settings, nothing is written"
          + " and the exit code is 3. With one FILE, it converts between CSV and JSON.",
      ""
    },
    sortOptions = false,
    footerHeading = "%nExample:%n",
    footer = "  iqa merge part-*.csv --output scores.csv")
final class MergeCommand implements Callable<Integer> {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "Score files, each with its .job file beside it.")
  List<Path> files;

  @Mixin ScoreFileOptions output;
  @Mixin Terminal terminal;

  @Override
  public Integer call() {
    Path file = output.file();
    files.forEach(output::requireUnlike);
    Merge merge = Merge.of(files);
    merge.merged().saveAs(file, output.ifExists());
    merge.notes().forEach(note -> terminal.note("note: " + note));
    int rows = merge.merged().sheet().lines().size();
    terminal.note("wrote " + Names.counted(rows, "row") + " to " + file);
    return ExitCode.DONE;
  }
}
