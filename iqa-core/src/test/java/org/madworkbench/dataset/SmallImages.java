package org.madworkbench.dataset;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import javax.imageio.ImageIO;

/** Makes datasets that take milliseconds to score. */
public final class SmallImages {
  private static final int SIDE = 48;

  private SmallImages() {}

  /** A gray pattern chosen by {@code scene}, under noise of this strength. */
  public static Path write(Path file, int scene, int noise) {
    return write(file, scene, noise, SIDE);
  }

  public static Path write(Path file, int scene, int noise, int side) {
    BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_BYTE_GRAY);
    Random random = new Random(31L * scene + noise);
    for (int y = 0; y < side; y++) {
      for (int x = 0; x < side; x++) {
        double value =
            128
                + 50 * Math.sin(x * 0.05 * (scene % 7 + 1) + y * 0.11)
                + noise * random.nextGaussian();
        image.getRaster().setSample(x, y, 0, Math.max(0, Math.min(255, (int) value)));
      }
    }
    try {
      Files.createDirectories(file.toAbsolutePath().getParent());
      ImageIO.write(image, file.toString().endsWith(".bmp") ? "bmp" : "png", file.toFile());
      return file;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Writes {@code ref/rS.png}, {@code dist/rS_nL.png} and {@code pairs.csv}, which goes level by
   * level, so that each reference's pairs are far apart. The rating {@code mos} falls with the
   * level.
   */
  public static Path manifest(Path folder, int scenes, int levels) {
    StringBuilder text = new StringBuilder("reference,distorted,type,mos\n");
    for (int level = 1; level <= levels; level++) {
      for (int scene = 0; scene < scenes; scene++) {
        String reference = "ref/r" + scene + ".png";
        String distorted = "dist/r" + scene + "_n" + level + ".png";
        if (level == 1) {
          write(folder.resolve(reference), scene, 0);
        }
        write(folder.resolve(distorted), scene, 2 * level);
        String type = scene % 2 == 0 ? "even" : "odd";
        text.append(String.join(",", reference, distorted, type, (100 - level) + ".5\n"));
      }
    }
    return text(folder.resolve("pairs.csv"), text.toString());
  }

  /** Writes a text file, and its folder. */
  public static Path text(Path file, String content) {
    try {
      Files.createDirectories(file.toAbsolutePath().getParent());
      return Files.writeString(file, content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
