package org.madworkbench.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.GraphicsEnvironment;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;
import javax.swing.JButton;
import javax.swing.JMenuItem;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.Robot;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.finder.JOptionPaneFinder;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.fixture.JFileChooserFixture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.madworkbench.app.ui.kit.EventThread;
import org.madworkbench.app.ui.kit.Settings;
import org.madworkbench.image.Rgb;
import org.madworkbench.testing.Prerequisites;

/**
 * Opens the real window, with settings of its own, before each test. A test fails if anything is
 * thrown on the event thread.
 */
public abstract class WindowTestBase {
  private static final long PATIENCE_MILLIS = EventThread.PATIENCE_MILLIS;

  /** An empty folder for the test's files. */
  @TempDir protected Path folder;

  protected Robot robot;
  protected WorkbenchFrame workbench;
  protected FrameFixture window;

  private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();
  private Thread.UncaughtExceptionHandler earlierHandler;

  @BeforeEach
  protected final void openWindow() {
    Prerequisites.require(!GraphicsEnvironment.isHeadless(), "a display");
    earlierHandler = Thread.getDefaultUncaughtExceptionHandler();
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> uncaught.add(failure));
    robot = BasicRobot.robotWithNewAwtHierarchy();
    robot.settings().delayBetweenEvents(20);
    show(Optional.empty());
  }

  @AfterEach
  protected final void closeWindow() throws Exception {
    if (robot == null) {
      return;
    }
    try {
      close();
    } finally {
      robot.cleanUp();
      Thread.setDefaultUncaughtExceptionHandler(earlierHandler);
    }
    assertThat(uncaught).isEmpty();
  }

  protected final Path settingsFile() {
    return folder.resolve("config/window.properties");
  }

  /** Closes the window, runs {@code meanwhile}, and opens a new one on the same settings. */
  protected final void restart(EventThread.Task meanwhile) throws Throwable {
    close();
    meanwhile.run();
    show(Optional.empty());
  }

  /** Opens a new window, as {@code iqa gui --background} does. */
  protected final void restartOver(Rgb background) throws Exception {
    close();
    show(Optional.of(background));
  }

  /** Waits until {@code condition}, which is asked on the event thread, holds. */
  protected static void await(String what, Callable<Boolean> condition) {
    EventThread.await(what, condition);
  }

  protected static <T> T onEventThread(Callable<T> query) {
    return EventThread.ask(query);
  }

  protected static void runOnEventThread(EventThread.Task task) {
    EventThread.run(task);
  }

  /** Chooses a menu item once it is enabled. Its work is not awaited: it may open a dialog. */
  protected final void menu(String... path) {
    JMenuItem item = window.menuItemWithPath(path).target();
    await(List.of(path) + " to be enabled", item::isEnabled);
    SwingUtilities.invokeLater(item::doClick);
  }

  /** Waits for a file dialog and answers it. */
  protected final void chooseFile(Path file) {
    JFileChooserFixture chooser =
        JFileChooserFinder.findFileChooser().withTimeout(PATIENCE_MILLIS).using(robot);
    // Not typed: with no window manager, nothing hands the focus back to a dialog.
    JTextComponent name = chooser.fileNameTextBox().target();
    runOnEventThread(() -> name.setText(file.toString()));
    push(chooser.approveButton().target());
  }

  /** Waits for a message box and presses its button of this text. */
  protected final void answer(String button) {
    push(
        JOptionPaneFinder.findOptionPane()
            .withTimeout(PATIENCE_MILLIS)
            .using(robot)
            .buttonWithText(button)
            .target());
  }

  /** A click of the mouse is lost if the dialog is not on the screen yet. */
  private void push(JButton button) {
    SwingUtilities.invokeLater(button::doClick);
    robot.waitForIdle();
  }

  /** Waits until the window's banner says something that contains {@code text}. */
  protected final void awaitBanner(String text) {
    await("the banner to say " + text, () -> workbench.banner().message().contains(text));
  }

  /** Saves a picture of the window as {@code target/screenshots/NAME.png}, for people to judge. */
  protected final void screenshot(String name) throws IOException {
    robot.waitForIdle();
    Component content = workbench.frame().getRootPane();
    BufferedImage image =
        onEventThread(
            () -> {
              BufferedImage canvas =
                  new BufferedImage(
                      content.getWidth(), content.getHeight(), BufferedImage.TYPE_INT_RGB);
              content.paint(canvas.createGraphics());
              return canvas;
            });
    Path shots = Files.createDirectories(Path.of("target", "screenshots"));
    ImageIO.write(image, "png", shots.resolve(name + ".png").toFile());
  }

  private void show(Optional<Rgb> background) {
    workbench = onEventThread(() -> WorkbenchFrame.show(new Settings(settingsFile()), background));
    window = new FrameFixture(robot, workbench.frame());
    robot.waitForIdle();
  }

  private void close() throws Exception {
    runOnEventThread(workbench::close);
    workbench.closed().get(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
  }
}
