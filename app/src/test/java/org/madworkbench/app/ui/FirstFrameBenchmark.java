package org.madworkbench.app.ui;

import java.awt.Frame;
import java.awt.Toolkit;
import java.lang.management.ManagementFactory;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.madworkbench.app.Main;

/**
 * Runs {@code iqa} with the given arguments, and prints the time from Java's start to its window.
 */
public final class FirstFrameBenchmark {
  private FirstFrameBenchmark() {}

  public static void main(String[] args) throws InterruptedException {
    new Thread(() -> Main.main(args)).start();
    while (Thread.getAllStackTraces().keySet().stream()
        .noneMatch(thread -> thread.getName().startsWith("AWT-EventQueue"))) {
      Thread.sleep(20);
    }
    SwingUtilities.invokeLater(FirstFrameBenchmark::reportOncePainted);
  }

  private static void reportOncePainted() {
    Frame[] frames = Frame.getFrames();
    if (frames.length == 0 || !frames[0].isShowing()) {
      SwingUtilities.invokeLater(FirstFrameBenchmark::reportOncePainted);
      return;
    }
    JComponent content = ((JFrame) frames[0]).getRootPane();
    content.paintImmediately(content.getVisibleRect());
    Toolkit.getDefaultToolkit().sync();
    long now = System.currentTimeMillis();
    System.out.println(
        "first frame: " + (now - ManagementFactory.getRuntimeMXBean().getStartTime()) + " ms");
    System.exit(0);
  }
}
