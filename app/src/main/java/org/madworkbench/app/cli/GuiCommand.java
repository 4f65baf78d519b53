package org.madworkbench.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.madworkbench.app.ui.Launcher;
import org.madworkbench.app.ui.compare.model.EngineChoice;
import org.madworkbench.kernels.engine.EngineRequest;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Opens the window. */
@Command(
    name = Subcommands.DEFAULT,
    header = "Open the window, with these images if any are named.",
    customSynopsis = "iqa gui [OPTIONS] [REF [DIST...]]")
final class GuiCommand implements Runnable {
  @Parameters(paramLabel = "REF DIST", description = "The reference, then its distorted images.")
  List<Path> images = new ArrayList<>();

  @Mixin BackgroundOption background;
  @Mixin EngineOptions engine;
  @Mixin Terminal terminal;

  @Override
  public void run() {
    EngineRequest asked = engine.request();
    Launcher.run(
        images,
        settings ->
            engine.isNamed() ? asked : new EngineChoice(settings).remembered(asked.threads()),
        background.colour(),
        fault -> {
          if (terminal.verbose()) {
            fault.printStackTrace(terminal.err());
          }
        });
  }
}
