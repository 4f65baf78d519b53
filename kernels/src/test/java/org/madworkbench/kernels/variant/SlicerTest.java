package org.madworkbench.kernels.variant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class SlicerTest {
  private long now;
  private final Slicer slicer = new Slicer(64, () -> now);

  @Test
  void slowWorkStaysWithinTheTargetAlsoWhenItSlowsDown() {
    assertThat(slices(1_000_000, 20_000)).allMatch(units -> units * 20_000L <= Slicer.TARGET_NANOS);
    assertThat(slices(100_000, 80_000).subList(1, 10))
        .allMatch(units -> units * 80_000L <= Slicer.TARGET_NANOS);
  }

  @Test
  void fastWorkSoonRunsInOnePiece() {
    assertThat(slices(1_000_000, 1)).hasSizeLessThan(6);
    assertThat(slices(1_000_000, 1)).containsExactly(1_000_000);
  }

  @Test
  void anInterruptStopsItBeforeTheNextSlice() {
    List<Integer> started = new ArrayList<>();
    try {
      assertThatThrownBy(
              () ->
                  slicer.run(
                      1000,
                      (first, end) -> {
                        started.add(first);
                        Thread.currentThread().interrupt();
                      }))
          .isInstanceOf(CancellationException.class);
    } finally {
      Thread.interrupted();
    }
    assertThat(started).containsExactly(0);
  }

  private List<Integer> slices(int units, long nanosEach) {
    List<Integer> sizes = new ArrayList<>();
    int[] reached = {0};
    slicer.run(
        units,
        (first, end) -> {
          assertThat(first).isEqualTo(reached[0]);
          reached[0] = end;
          sizes.add(end - first);
          now += (end - first) * nanosEach;
        });
    assertThat(reached[0]).isEqualTo(units);
    return sizes;
  }
}
