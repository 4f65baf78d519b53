package org.madworkbench.app.lab;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.madworkbench.io.ScratchFolder;
import org.madworkbench.kernels.lab.EditCheck;
import org.madworkbench.kernels.lab.VariantResult;
import org.madworkbench.kernels.runtime.DeviceException;
import org.madworkbench.kernels.runtime.DriverWaits;

/**
 * Runs a user's kernel in a Java process of its own. A kernel cannot be interrupted, and on a CPU
 * device it shares its caller's memory, so nothing less survives one that hangs or crashes.
 *
 * @param kernelLimit how long one launch may take; a sound one takes about 0.1 s
 * @param compilerLimit how long one build may take, and anything else that gives no sign of life
 */
public record KernelProcess(Duration kernelLimit, Duration compilerLimit) {
  /** Some drivers finish compiling within the first launch, so that needs room too. */
  public static final KernelProcess STANDARD =
      new KernelProcess(Duration.ofSeconds(20), Duration.ofMinutes(2));

  private static final int POLL_MILLIS = 100;
  private static final int MOST_PRINTED_BYTES = 8 << 10;

  /** A process that is stuck in a driver may outlast even a kill. */
  private static final int PARTING_SECONDS = 3;

  /**
   * How a task ended: with a result, or else with the reason why there is none.
   *
   * @param printed the start of what the kernel and the driver printed
   */
  public record Outcome<T>(Optional<T> result, String failure, String printed) {}

  /** Builds and checks the variant, and times it beside its original. */
  public Outcome<EditCheck> check(KernelTask task) {
    return run(task, KernelTask.Kind.CHECK, EditCheck.class);
  }

  Outcome<VariantResult> benchmark(KernelTask task) {
    return run(task, KernelTask.Kind.BENCHMARK, VariantResult.class);
  }

  private <T> Outcome<T> run(KernelTask task, KernelTask.Kind kind, Class<T> type) {
    try (ScratchFolder folder = ScratchFolder.create()) {
      folder.write(KernelWorker.TASK, LabJson.write(task));
      Process process =
          new ProcessBuilder(command(folder.path(), kind)).redirectErrorStream(true).start();
      ByteArrayOutputStream printed = new ByteArrayOutputStream();
      Thread reader =
          new Thread(() -> keepStart(process.getInputStream(), printed), "kernel-output");
      reader.setDaemon(true);
      reader.start();
      String failure;
      try {
        failure = watch(process, folder.resolve(KernelWorker.PULSE));
      } finally {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.toHandle().destroyForcibly();
        process.waitFor(PARTING_SECONDS, TimeUnit.SECONDS);
      }
      reader.join(TimeUnit.SECONDS.toMillis(PARTING_SECONDS));
      if (Files.exists(folder.resolve(KernelWorker.RESULT))) {
        T result = LabJson.read(folder.resolve(KernelWorker.RESULT), type);
        return new Outcome<>(Optional.of(result), "", printed.toString(UTF_8));
      }
      return new Outcome<>(
          Optional.empty(),
          text(folder.resolve(KernelWorker.FAILURE)).orElse(failure),
          printed.toString(UTF_8));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } catch (IOException e) {
      throw new DeviceException(
          "could not run " + task.variant() + " in a process of its own: " + e.getMessage(), e);
    }
  }

  static List<String> command(Path folder, KernelTask.Kind kind) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    // The same memory, folders and compiler, but not this process's debugger.
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(option -> option.matches("-D.*|-Xmx.*|-XX:.*"))
        .forEach(command::add);
    command.addAll(
        List.of(
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash",
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            System.getProperty("java.class.path"),
            KernelWorker.class.getName(),
            folder.toString(),
            kind.name()));
    return command;
  }

  /**
   * Waits until the process ends or its pulse stands still, and says what a missing result means.
   */
  private String watch(Process process, Path pulse) throws InterruptedException, IOException {
    String last = "";
    // Polls are counted, not timed, so that a machine that slept does not seem to have hung.
    long stillMillis = 0;
    while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
      String now = text(pulse).orElse(last);
      stillMillis = now.equals(last) ? stillMillis + POLL_MILLIS : 0;
      last = now;
      boolean inKernel = now.startsWith(DriverWaits.For.KERNEL.name());
      if (inKernel && stillMillis > kernelLimit.toMillis()) {
        return "it hung, and was stopped after "
            + kernelLimit.toSeconds()
            + " s: look for a loop that never ends, or a barrier that only some work-items reach";
      } else if (stillMillis > compilerLimit.toMillis()) {
        return "the driver hung, and was stopped after " + compilerLimit.toSeconds() + " s";
      }
    }
    return "it crashed the process that ran it (exit code "
        + process.exitValue()
        + "): look for a read or a write outside its buffers";
  }

  /** Empty for a file that is absent, or is just being rewritten. */
  private static Optional<String> text(Path file) throws IOException {
    return Files.exists(file)
        ? Optional.of(Files.readString(file)).filter(text -> !text.isEmpty())
        : Optional.empty();
  }

  /** Reads to the end all the same, or a kernel that calls printf would block on a full pipe. */
  private static void keepStart(InputStream output, ByteArrayOutputStream start) {
    try (output) {
      start.write(output.readNBytes(MOST_PRINTED_BYTES));
      output.transferTo(OutputStream.nullOutputStream());
    } catch (IOException ended) {
      // What it printed is only a help.
    }
  }
}
