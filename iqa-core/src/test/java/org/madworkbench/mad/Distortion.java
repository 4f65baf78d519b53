package org.madworkbench.mad;

import static org.madworkbench.mad.TestImages.draw;

import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.SplittableRandom;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.madworkbench.image.Luma;

/** The kinds of change from a reference to its distorted image in {@link GeneratedPair}. */
enum Distortion {
  BRIGHTNESS {
    @Override
    Luma apply(Luma image, SplittableRandom random) {
      int shift = random.nextInt(1, 40) * (random.nextBoolean() ? 1 : -1);
      return draw(image.width(), image.height(), (x, y) -> (int) image.at(x, y) + shift);
    }
  },
  CONTRAST {
    @Override
    Luma apply(Luma image, SplittableRandom random) {
      double gain = random.nextDouble(0.5, 1.5);
      int pivot = 128 * random.nextInt(2);
      return draw(
          image.width(),
          image.height(),
          (x, y) -> (int) Math.round(pivot + gain * (image.at(x, y) - pivot)));
    }
  },
  /** Less contrast and more light, left unrounded as in a 16-bit file. */
  FADE {
    @Override
    Luma apply(Luma image, SplittableRandom random) {
      double loss = Math.pow(10, random.nextDouble(-4, -0.5));
      double towards = random.nextDouble(255);
      double[] samples = new double[image.width() * image.height()];
      for (int i = 0; i < samples.length; i++) {
        double sample = image.at(i % image.width(), i / image.width());
        samples[i] = sample + loss * (towards - sample);
      }
      return Luma.of(image.width(), image.height(), samples);
    }
  },
  JPEG {
    @Override
    Luma apply(Luma image, SplittableRandom random) {
      return jpeg(image, random.nextInt(50, 97));
    }
  },
  NOISE {
    @Override
    Luma apply(Luma image, SplittableRandom random) {
      return TestImages.noisy(image, random.nextInt(1, 16), random.nextLong());
    }
  },
  DITHERING {
    @Override
    Luma apply(Luma image, SplittableRandom random) {
      return Scene.dither(image, random.nextInt(2, 24));
    }
  },
  /** Moved round by a few pixels, which leaves a periodic pattern's statistics as they were. */
  SHIFT {
    @Override
    Luma apply(Luma image, SplittableRandom random) {
      int across = random.nextInt(1, 5);
      int down = random.nextInt(2);
      return draw(
          image.width(),
          image.height(),
          (x, y) -> (int) image.at((x + across) % image.width(), (y + down) % image.height()));
    }
  },
  ONE_PIXEL {
    @Override
    Luma apply(Luma image, SplittableRandom random) {
      int column = random.nextInt(image.width());
      int row = random.nextInt(image.height());
      int bit = 1 << random.nextInt(8);
      return draw(
          image.width(),
          image.height(),
          (x, y) -> (int) image.at(x, y) ^ (x == column && y == row ? bit : 0));
    }
  };

  abstract Luma apply(Luma image, SplittableRandom random);

  private static Luma jpeg(Luma image, int quality) {
    BufferedImage gray =
        new BufferedImage(image.width(), image.height(), BufferedImage.TYPE_BYTE_GRAY);
    double[] row = new double[image.width()];
    for (int y = 0; y < image.height(); y++) {
      image.readRow(y, row);
      gray.getRaster().setSamples(0, y, row.length, 1, 0, row);
    }
    ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
    ImageWriteParam settings = writer.getDefaultWriteParam();
    settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    settings.setCompressionQuality(quality / 100f);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(file)) {
      writer.setOutput(stream);
      writer.write(null, new IIOImage(gray, null, null), settings);
      stream.flush();
      Raster decoded = ImageIO.read(new ByteArrayInputStream(file.toByteArray())).getRaster();
      return draw(image.width(), image.height(), (x, y) -> decoded.getSample(x, y, 0));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      writer.dispose();
    }
  }
}
