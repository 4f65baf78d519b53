package org.madworkbench.app.cli;

import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code iqa completion}. */
@Command(
    name = "completion",
    header = "Print a script that completes commands and options in bash and zsh.",
    footerHeading = "%nPut this in ~/.bashrc or ~/.zshrc:%n",
    footer = "  source <(iqa completion)")
final class CompletionCommand implements Callable<Integer> {
  @Mixin Terminal terminal;

  @Override
  public Integer call() {
    terminal.out().print(AutoComplete.bash("iqa", Iqa.fullParser()));
    return ExitCode.DONE;
  }
}
