package org.madworkbench.app.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.madworkbench.app.ui.kit.EventThread;
import org.madworkbench.kernels.lab.EditCheck;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.mad.CellGrid;

class KernelProcessTest {
  private final List<ProcessHandle> earlier = ProcessHandle.current().children().toList();

  @AfterEach
  void noProcessIsLeft() {
    EventThread.await(
        "the process to end", () -> ProcessHandle.current().children().allMatch(earlier::contains));
  }

  @Test
  void aResultAndWhatWasPrintedComeBackWhole() {
    KernelTask task =
        task(
            "if (block == 0 && columns == 22) printf(\"hello\\n\");"
                + FaultyKernels.SKIPS_A_COLUMN);
    KernelProcess.Outcome<EditCheck> outcome = KernelProcess.STANDARD.check(task);
    EditCheck check = outcome.result().orElseThrow();
    assertThat(check.variant()).isEqualTo(task.variant());
    assertThat(check.trial().wrongCells().orElseThrow().count()).isEqualTo("11 of 242 cells");
    assertThat(outcome.printed()).contains("hello");
  }

  @Test
  void aKernelThatHangsIsStopped() {
    KernelProcess impatient = new KernelProcess(Duration.ofSeconds(2), Duration.ofMinutes(1));
    assertThat(impatient.check(task(FaultyKernels.HANGS)).failure()).startsWith("it hung");
  }

  @Test
  void aKernelThatCrashesEndsOnlyItsOwnProcess() {
    assertThat(KernelProcess.STANDARD.check(task(FaultyKernels.CRASHES)).failure())
        .startsWith("it crashed");
  }

  @Test
  void anImageThatHasGoneIsNotBlamedOnTheKernel() {
    KernelTask sound = task("");
    LabInput gone = LabInput.of(Path.of("gone.png"), Path.of("gone.png"));
    KernelTask task =
        new KernelTask(sound.device(), sound.variant(), sound.settings(), gone, 1, sound.budget());
    assertThat(KernelProcess.STANDARD.check(task).failure()).startsWith("gone.png: no such file");
  }

  @Test
  void theWorkerEndsWhenItsParentHasGone(@TempDir Path folder) throws Exception {
    Files.write(folder.resolve(KernelWorker.TASK), LabJson.write(task(FaultyKernels.HANGS)));
    Process worker =
        new ProcessBuilder(KernelProcess.command(folder, KernelTask.Kind.CHECK)).start();
    try {
      Path pulse = folder.resolve(KernelWorker.PULSE);
      EventThread.await(
          "the kernel", () -> Files.exists(pulse) && Files.readString(pulse).startsWith("KERNEL"));
      worker.getOutputStream().close();
      assertThat(worker.waitFor(EventThread.PATIENCE_MILLIS, TimeUnit.MILLISECONDS)).isTrue();
    } finally {
      worker.destroyForcibly();
    }
  }

  private static KernelTask task(String line) {
    Device device = FaultyKernels.requireCpu();
    Variant variant = Variant.own("mine.cl", FaultyKernels.with(line));
    return new KernelTask(
        device,
        variant,
        variant.defaults(device),
        LabInput.madeUp(new CellGrid(64, 48)),
        1,
        Duration.ofMillis(2));
  }
}
