package org.madworkbench.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.awt.image.BufferedImage;
import java.net.URI;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.madworkbench.dataset.SmallImages;
import org.madworkbench.gate.Gate;
import org.madworkbench.image.Pictures;

class ImageGuardTest {
  @TempDir Path folder;

  @Test
  void aFailureSaysHowBadWhereAndWhichFileShowsIt() {
    Path reference = SmallImages.write(folder.resolve("golden.png"), 1, 0, 256);
    ImageGuard guard = new ImageGuard(Gate.failingIf("damage > slight"), folder.resolve("pages"));
    BufferedImage drawn = Pictures.read(reference).toBufferedImage();
    assertThat(guard.check(reference, drawn).verdict()).isEqualTo("imperceptible");
    assertThat(folder.resolve("pages")).doesNotExist();

    drawn.createGraphics().fillRect(170, 60, 20, 20);
    AssertionError failure =
        assertThrows(AssertionError.class, () -> guard.check(reference, drawn));
    Matcher message =
        Pattern.compile(
                "golden.png fails on damage>slight: (strong|severe).* around (\\d+), (\\d+)\\. See (\\S+)$")
            .matcher(failure.getMessage());
    assertThat(message.find()).as(failure.getMessage()).isTrue();
    assertThat(Integer.parseInt(message.group(2))).isBetween(165, 195);
    assertThat(Integer.parseInt(message.group(3))).isBetween(55, 85);
    assertThat(Path.of(URI.create(message.group(4)))).content(UTF_8).contains("The worst region");
  }
}
