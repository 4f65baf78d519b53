package org.madworkbench.app.lab;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.madworkbench.io.OutOfMemory;
import org.madworkbench.io.UserFacingException;
import org.madworkbench.io.WholeFile;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.DeviceException;
import org.madworkbench.kernels.runtime.DriverWaits;

/** The process that a {@link KernelProcess} starts. They talk through the files of one folder. */
public final class KernelWorker {
  static final String TASK = "task.json";
  static final String RESULT = "result.json";

  /** One line on a failure that is not the kernel's, such as an image that has gone. */
  static final String FAILURE = "failure.txt";

  /** Text that keeps changing, except while one and the same wait in the driver goes on. */
  static final String PULSE = "pulse.txt";

  private static final long PULSE_MILLIS = 250;

  private KernelWorker() {}

  /** Takes the folder, and the kind of task. */
  public static void main(String[] arguments) {
    Path folder = Path.of(arguments[0]);
    inBackground(KernelWorker::endWithParent);
    try {
      KernelTask task = LabJson.read(folder.resolve(TASK), KernelTask.class);
      Context context = task.device().open();
      inBackground(() -> beat(context.waits(), folder.resolve(PULSE)));
      byte[] result = LabJson.write(task.run(KernelTask.Kind.valueOf(arguments[1]), context));
      WholeFile.write(folder.resolve(RESULT), out -> out.write(result));
    } catch (UserFacingException | DeviceException | IOException | OutOfMemoryError e) {
      String line =
          e instanceof OutOfMemoryError ? OutOfMemory.advice() : String.valueOf(e.getMessage());
      WholeFile.write(folder.resolve(FAILURE), out -> out.write(line.getBytes(UTF_8)));
    }
    // The device is left open: a driver that a kernel has damaged may not survive closing it.
    System.exit(0);
  }

  private static void inBackground(Runnable work) {
    Thread thread = new Thread(work);
    thread.setDaemon(true);
    thread.start();
  }

  /** The parent never writes, so standard input ends only when the parent does, however it dies. */
  private static void endWithParent() {
    try {
      System.in.readAllBytes();
    } catch (IOException gone) {
      // That is an end too.
    }
    System.exit(1);
  }

  private static void beat(DriverWaits waits, Path pulse) {
    try {
      while (true) {
        Files.writeString(
            pulse,
            waits
                .oldest()
                .map(wait -> wait.what() + " " + wait.since())
                .orElse("JAVA " + System.nanoTime()));
        Thread.sleep(PULSE_MILLIS);
      }
    } catch (IOException | InterruptedException e) {
      // The parent takes the silence for a hang, and ends this process.
    }
  }
}
