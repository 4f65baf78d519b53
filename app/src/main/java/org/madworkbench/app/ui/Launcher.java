package org.madworkbench.app.ui;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.SwingUtilities;
import org.madworkbench.app.compile.BackgroundCompiler;
import org.madworkbench.app.ui.kit.FailureText;
import org.madworkbench.app.ui.kit.Settings;
import org.madworkbench.image.Rgb;
import org.madworkbench.io.OutputException;
import org.madworkbench.kernels.engine.EngineKind;
import org.madworkbench.kernels.engine.EngineRequest;

/** Runs the window as the program's main job. */
public final class Launcher {
  private Launcher() {}

  /**
   * Opens the window, and returns once it has closed and written its files.
   *
   * @param images a reference and its distorted images, or nothing
   * @param chooseEngine gives the engine to start with, given the window's settings
   * @param background what transparent pixels are seen over, if the user named a colour
   * @param onFault is given any exception that nothing caught; the window shows it too, and goes on
   * @throws OutputException if there is no display
   */
  public static void run(
      List<Path> images,
      Function<Settings, EngineRequest> chooseEngine,
      Optional<Rgb> background,
      Consumer<Throwable> onFault) {
    // macOS reads these when the toolkit starts.
    System.setProperty("apple.laf.useScreenMenuBar", "true");
    System.setProperty("apple.awt.application.name", WorkbenchFrame.TITLE);
    System.setProperty("apple.eawt.quitStrategy", "CLOSE_ALL_WINDOWS");
    requireDisplay();
    Settings settings = Settings.load();
    EngineRequest engine = chooseEngine.apply(settings);
    CompletableFuture.supplyAsync(
            () -> open(WorkbenchFrame.show(settings, background), images, engine, onFault),
            SwingUtilities::invokeLater)
        .thenComposeAsync(
            window -> {
              if (engine.effectiveKind() == EngineKind.AUTO) {
                BackgroundCompiler.standard().startIfDue();
              }
              return window.closed();
            })
        .join();
  }

  private static WorkbenchFrame open(
      WorkbenchFrame window, List<Path> images, EngineRequest engine, Consumer<Throwable> onFault) {

    Thread.setDefaultUncaughtExceptionHandler(
        (thread, failure) -> {
          onFault.accept(failure);
          SwingUtilities.invokeLater(() -> window.banner().error(FailureText.describe(failure)));
        });
    window.compareTab().useEngine(engine);
    if (!images.isEmpty()) {
      window.openInCompare(images.get(0), images.subList(1, images.size()));
    }
    return window;
  }

  private static void requireDisplay() {
    String advice = "; to score images without one, use 'iqa compare REF DIST'";
    if (GraphicsEnvironment.isHeadless()) {
      throw new OutputException("there is no display to open the window on" + advice);
    }
    try {
      GraphicsEnvironment.getLocalGraphicsEnvironment();
    } catch (AWTError | LinkageError e) {
      throw new OutputException("cannot use the display (" + e.getMessage() + ")" + advice, e);
    }
  }
}
