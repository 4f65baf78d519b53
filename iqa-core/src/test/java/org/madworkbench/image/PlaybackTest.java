package org.madworkbench.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.madworkbench.image.ApngWriter.flat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.madworkbench.image.Canvas.Disposal;
import org.madworkbench.image.Canvas.Placement;
import org.madworkbench.io.InputException;
import org.madworkbench.testing.Fixtures;

class PlaybackTest {
  private static final int RED = 0xFFFF0000;
  private static final int BLUE = 0xFF0000FF;

  private static Picture read(String name) {
    TestImages.requireDecoder(name);
    return Pictures.read(TestImages.resource("animations/" + name));
  }

  /** Checks each frame, and returns how many milliseconds each lasts. */
  private static List<Long> play(Picture animation, IntFunction<Picture> expected) {
    List<Long> millis = new ArrayList<>();
    try (Playback playback = animation.play()) {
      for (int i = 0; i < playback.count(); i++) {
        if (i > 0) {
          playback.advance();
        }
        TestImages.assertLooksLike(playback.frame(), expected.apply(i), 0);
        millis.add(playback.duration().plusNanos(500_000).toMillis());
      }
    }
    return millis;
  }

  /** The GIF gives its second frame a delay of 0. */
  @ParameterizedTest
  @ValueSource(strings = {"disposals.gif", "disposals.webp", "disposals.avif"})
  void composesFramesAsImageMagickDoes(String name) {
    assertThat(play(read(name), i -> read("disposals-" + i + ".png")))
        .containsExactly(50L, 100L, 200L, 70L, 90L);
  }

  @Test
  void playsJpegXlAsItsSource() {
    Picture source = Pictures.read(Fixtures.reportedImage("pan.png"));

    assertThat(play(read("pan.jxl"), source::frame)).containsExactly(100L, 100L, 100L, 100L);
  }

  @Test
  void turnsEveryFrameOfASequenceOnce() throws IOException {
    List<Picture> turned = new ArrayList<>();
    for (String name : List.of("expected/rgb.png", "expected/palette.png")) {
      turned.add(
          Formats.decode(TestImages.bytes(TestImages.kind(name)), MemoryNeed.DECODING)
              .orientation(Orientation.ANTICLOCKWISE)
              .toPicture());
    }

    assertThat(play(read("turned-sequence.avif"), turned::get)).hasSize(2);
  }

  @Test
  void blendsReplacesClearsAndRestores() {
    Picture animation =
        new ApngWriter()
            .add(flat(3, 1, RED), 50)
            .add(flat(1, 1, 0x330000FF), 50, new Placement(1, 0, true, Disposal.RESTORE))
            .add(flat(1, 1, BLUE), 50, new Placement(0, 0, true, Disposal.CLEAR))
            .add(flat(1, 1, 0x330000FF), 50, new Placement(2, 0, false, Disposal.KEEP))
            .add(flat(3, 1, 0x3300FF00), 50, new Placement(0, 0, true, Disposal.KEEP))
            .picture();

    assertThat(row(animation.frame(1))).containsExactly(RED, 0xFFCC0033, RED);
    assertThat(row(animation.frame(2))).containsExactly(BLUE, RED, RED);
    assertThat(row(animation.frame(3))).containsExactly(0, RED, 0x330000FF);
    // A fifth over a fifth covers 0.36, of which the upper has 0.2 and the lower 0.16.
    assertThat(row(animation.frame(4))).containsExactly(0x3300FF00, 0xFFCC3300, 0x5C008E71);
    assertThat(row(animation.over(Rgb.BLACK).frame(3)))
        .containsExactly(0xFF000000, RED, 0xFF000033);
  }

  private static int[] row(Picture frame) {
    return frame.toBufferedImage().getRGB(0, 0, 3, 1, null, 0, 3);
  }

  @Test
  void doesNotChangeWithTheCallersBytes() {
    byte[] file = new ApngWriter().add(flat(3, 1, RED), 50).add(flat(3, 1, BLUE), 50).bytes();
    Picture animation = Pictures.decode(file, "a.png");

    Arrays.fill(file, (byte) 0);

    assertThat(row(animation.frame(1))).containsOnly(BLUE);
  }

  @Test
  void namesAFrameThatCannotBeDecoded() {
    Picture animation =
        new ApngWriter().add(flat(3, 1, RED), 50).add(flat(4, 1, RED), 50).picture();

    assertThatThrownBy(() -> animation.frame(1))
        .isInstanceOf(InputException.class)
        .hasMessage("animation.png, frame 2: the file is damaged: a frame lies outside the canvas");
  }

  @Test
  void oneFrameIsAStillImage() {
    assertThat(new ApngWriter().add(flat(3, 1, RED), 50).picture().isAnimated()).isFalse();
  }
}
