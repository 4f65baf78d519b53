package org.madworkbench.kernels.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.madworkbench.kernels.runtime.CommandTime.Kind;

class RuntimeTest {
  private static final ProgramSource UNDEFINED =
      ProgramSource.resource(RuntimeTest.class, "scale.cl");
  private static final ProgramSource TRIPLE = UNDEFINED.define("FACTOR", 3);

  @Test
  void transfersAtOffsetsAndProfilesAcrossTwoQueues() {
    try (Context context = TestDevices.get().open()) {
      Queue first = context.profilingQueue();
      Queue second = context.profilingQueue();
      Buffer buffer = context.buffer(16);
      PinnedMemory host = context.pinned(32);
      host.bytes().asFloatBuffer().put(new float[] {1, 2, 3, 4, 0, 0, 0, 0});

      first.fill(buffer, 0, 16, Float.floatToIntBits(10));
      first.writeLater(buffer, 4, host.bytes(8, 8));
      Kernel scale = context.build(TRIPLE).kernel("scale");
      first.launch(scale.with(buffer, 3, 0.5f), Range.of(3).inGroupsOf(2));
      second.after(first.mark());
      second.readLater(buffer, 0, host.bytes().position(16));
      second.mark().await();

      float[] values = new float[8];
      host.bytes().asFloatBuffer().get(values);
      assertThat(values).containsExactly(1, 2, 3, 4, 30.5f, 9.5f, 12.5f, 10);
      assertThat(first.takeProfile())
          .allMatch(time -> time.nanos() >= 0)
          .extracting(CommandTime::kind)
          .containsExactly(Kind.COPY, Kind.UPLOAD, Kind.KERNEL);
      assertThat(first.takeProfile()).isEmpty();
    }
  }

  @Test
  void closingAContextFreesWhatItMade() {
    long before = Buffer.liveBytes();
    Context context = TestDevices.get().open();
    Buffer buffer = context.buffer(1000);
    context.pinned(24);
    assertThat(Buffer.liveBytes()).isEqualTo(before + 1024);
    context.close();
    buffer.close();
    assertThat(Buffer.liveBytes()).isEqualTo(before);
    assertThatThrownBy(context::queue).isInstanceOf(IllegalStateException.class);
  }

  @Test
  void failuresAreOneReadableLine() {
    try (Context context = TestDevices.get().open()) {
      assertThatThrownBy(() -> context.build(UNDEFINED))
          .isInstanceOf(BuildException.class)
          .hasMessageContainingAll("factor.cl:1", "FACTOR")
          .hasMessageNotContaining("\n");
      assertThatThrownBy(() -> context.buffer(1L << 50))
          .isInstanceOf(TooLargeException.class)
          .hasMessageContaining("could not allocate");
      assertThatThrownBy(() -> context.build(TRIPLE).kernel("absent"))
          .hasMessageContaining("no such kernel");
      assertThatThrownBy(() -> Devices.get(99)).hasMessageContaining("no OpenCL device 99");
    }
  }

  @Test
  void aDamagedCacheEntryIsRebuilt(@TempDir Path folder) throws IOException {
    ProgramCache cache = new ProgramCache(folder);
    try (Context context = TestDevices.get().open()) {
      assertThat(runsFromCache(context, cache)).isFalse();
      assertThat(runsFromCache(context, cache)).isTrue();
      assertThat(cache.read(context.device(), TRIPLE.option("-w"))).isEmpty();
      assertThat(cache.read(context.device(), UNDEFINED.define("FACTOR", 4))).isEmpty();

      Path file = cache.file(context.device(), TRIPLE);
      byte[] whole = Files.readAllBytes(file);
      byte[] flipped = whole.clone();
      flipped[whole.length / 2] ^= 1;
      for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, 100), new byte[0])) {
        Files.write(file, damaged);
        assertThat(runsFromCache(context, cache)).isFalse();
        assertThat(runsFromCache(context, cache)).isTrue();
      }
    }
  }

  @Test
  void anUnwritableCacheIsHarmless(@TempDir Path folder) throws IOException {
    ProgramCache cache = new ProgramCache(Files.createFile(folder.resolve("not-a-folder")));
    try (Context context = TestDevices.get().open()) {
      assertThat(runsFromCache(context, cache)).isFalse();
    }
  }

  private static boolean runsFromCache(Context context, ProgramCache cache) {
    try (Program program = Program.build(context, TRIPLE, cache);
        Queue queue = context.queue()) {
      Buffer buffer = context.buffer(4);
      ByteBuffer value = ByteBuffer.allocate(4).order(ByteOrder.nativeOrder()).putFloat(0, 2);
      queue.write(buffer, 0, value);
      queue.launch(program.kernel("scale").with(buffer, 1, 1f), Range.TASK);
      queue.read(buffer, 0, value);
      assertThat(value.getFloat(0)).isEqualTo(7);
      return program.fromCache();
    }
  }
}
