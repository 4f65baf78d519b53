package org.madworkbench.maps;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Color;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.madworkbench.image.FloatMap;
import org.madworkbench.io.OutputException;
import org.madworkbench.mad.MadMaps;

class MapsTest {
  private static final FloatMap MAP = new FloatMap(3, 2, new float[] {0, 1, 2, 3, 4, 10});

  @TempDir Path folder;

  @Test
  void lightnessRisesEvenly() {
    for (int level = 32; level + 16 < ColorMap.LEVELS; level += 16) {
      assertThat(cieLightness(level + 16) - cieLightness(level)).isBetween(5.0, 7.0);
    }
    assertThat(cieLightness(0)).isLessThan(4);
    assertThat(cieLightness(ColorMap.LEVELS - 1)).isGreaterThan(95);
  }

  private static double cieLightness(int level) {
    float[] xyz =
        new Color(ColorMap.argb(level))
            .getColorComponents(ColorSpace.getInstance(ColorSpace.CS_CIEXYZ), null);
    return 116 * Math.cbrt(xyz[1]) - 16;
  }

  @Test
  void valuesBeyondTheScaleTakeItsEnds() {
    var scale = new MapScale(-1, 4);
    assertThat(List.of(-9f, -1f, 0f, 4f, Float.POSITIVE_INFINITY, Float.NaN))
        .map(scale::level)
        .containsExactly(0, 0, 51, 255, 255, 0);
  }

  @Test
  void anUndamagedMapIsDark() {
    assertThat(MapScale.covering(new FloatMap(1, 1, new float[1])).level(0)).isZero();
  }

  @Test
  void oneScaleCoversSeveralMaps() {
    var other = new FloatMap(3, 1, new float[] {-2, Float.NaN, Float.POSITIVE_INFINITY});
    assertThat(MapScale.covering(List.of(MAP, other))).isEqualTo(new MapScale(-2, 10));
  }

  @Test
  void appearanceMovesToTheMiddleOfItsBlock() {
    float[] values = new float[20 * 16];
    values[2 * 20 + 3] = 7;
    var map = new FloatMap(20, 16, values);
    FloatMap aligned = MapImages.aligned(map, MadMaps.APPEARANCE_OFFSET);
    assertThat(aligned.at(9, 8)).isEqualTo(7);
    assertThat(aligned.at(3, 2)).isZero();
  }

  @Test
  void pngShowsTheGivenScale() throws IOException {
    Path file = folder.resolve("new/map.png");
    MapFiles.writePng(file, MAP, MapScale.upTo(5));
    BufferedImage image = ImageIO.read(file.toFile());
    assertThat(image.getRGB(0, 0, 3, 2, null, 0, 3))
        .containsExactly(
            ColorMap.argb(0),
            ColorMap.argb(51),
            ColorMap.argb(102),
            ColorMap.argb(153),
            ColorMap.argb(204),
            ColorMap.argb(255));
  }

  @Test
  void pfmHoldsExactValuesBottomRowFirst() throws IOException {
    Path file = folder.resolve("map.pfm");
    MapFiles.writePfm(file, MAP);
    byte[] header = "Pf\n3 2\n-1.0\n".getBytes(US_ASCII);
    byte[] bytes = Files.readAllBytes(file);
    assertThat(bytes).startsWith(header).hasSize(header.length + 24);
    float[] values = new float[6];
    ByteBuffer.wrap(bytes, header.length, 24)
        .order(ByteOrder.LITTLE_ENDIAN)
        .asFloatBuffer()
        .get(values);
    assertThat(values).containsExactly(3, 4, 10, 0, 1, 2);
  }

  @Test
  void aFailedSaveNamesTheFile() throws IOException {
    Path file = Files.createFile(folder.resolve("plain")).resolve("map.png");
    assertThatThrownBy(() -> MapFiles.writePng(file, MAP, MapScale.upTo(1)))
        .isInstanceOf(OutputException.class)
        .hasMessageContaining(file.toString());
  }
}
