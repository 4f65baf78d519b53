package org.madworkbench.report;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.madworkbench.image.FloatMap;
import org.madworkbench.image.Picture;
import org.madworkbench.image.PngWriting;
import org.madworkbench.mad.Detail;
import org.madworkbench.maps.MapImages;
import org.madworkbench.maps.MapScale;
import org.madworkbench.maps.WorstRegions;
import org.madworkbench.metric.Finding;
import org.madworkbench.metric.Metrics;
import org.madworkbench.score.Score;
import org.madworkbench.score.Scorer;

/**
 * The pictures that show one pair's damage, as PNG files of a bounded size. They are cut from the
 * pixels that were scored: upright, in sRGB, over the background and at the frame of the verdict.
 *
 * @param wipe the largest part that is shown at actual pixels
 * @param worst the part that the window's worst-region key goes to first
 * @param overview the whole distorted image, with Butteraugli's map over it
 * @param mapTop the value of the map's brightest colour
 * @param remark the verdict's grounds, and what was done to the images
 */
record Exhibit(
    int width, int height, Crop wipe, Crop worst, byte[] overview, float mapTop, String remark) {
  private static final int WIPE_WIDTH = 880;
  private static final int WIPE_HEIGHT = 640;
  private static final int WORST_SIDE = 64;
  private static final int OVERVIEW_SIDE = 560;
  private static final int COMPRESSION = 4;

  /** Butteraugli's value for slight damage. A lower top would light up a flawless copy. */
  private static final float LEAST_MAP_TOP = 4;

  /** The same part of both images. */
  record Crop(Rectangle area, byte[] reference, byte[] distorted) {}

  /** The map is the score's own if it has one, and is otherwise measured by {@code scorer}. */
  static Exhibit of(Picture reference, Picture distorted, Score score, Scorer scorer) {
    Picture original = scored(reference, score.moment().referenceFrame(), score);
    Picture copy = scored(distorted, score.moment().distortedFrame(), score);
    // With transparency, each metric's map is over the background that is worst for that metric.
    boolean opaque = !reference.hasTransparency() && !distorted.hasTransparency();
    FloatMap map =
        Optional.ofNullable(opaque ? score.maps().get(Metrics.BUTTERAUGLI_MAP) : null)
            .orElseGet(() -> measureMap(original, copy, scorer));
    Point centre =
        WorstRegions.ofPair(original, copy, map, score.finding().flatMap(Finding::place), 1)
            .stream()
            .map(WorstRegions.Region::peak)
            .findFirst()
            .orElse(new Point(map.width() / 2, map.height() / 2));
    BufferedImage before = original.toBufferedImage();
    BufferedImage after = copy.toBufferedImage();
    MapScale scale = MapScale.upTo(Math.max(LEAST_MAP_TOP, MapScale.covering(map).max()));
    int reduction = (Math.max(map.width(), map.height()) + OVERVIEW_SIDE - 1) / OVERVIEW_SIDE;
    return new Exhibit(
        map.width(),
        map.height(),
        crop(before, after, centre, WIPE_WIDTH, WIPE_HEIGHT),
        crop(before, after, centre, WORST_SIDE, WORST_SIDE),
        PngWriting.write(MapImages.over(after, map, scale, reduction), COMPRESSION),
        scale.max(),
        Stream.concat(
                score.finding().map(Finding::grounds).stream(), score.notesBesideFinding().stream())
            .collect(Collectors.joining("; ")));
  }

  long bytes() {
    return Stream.of(
            wipe.reference(), wipe.distorted(), worst.reference(), worst.distorted(), overview)
        .mapToLong(file -> file.length)
        .sum();
  }

  private static Picture scored(Picture picture, int frame, Score score) {
    return (picture.isAnimated() ? picture.frame(frame) : picture).over(score.background());
  }

  private static FloatMap measureMap(Picture original, Picture copy, Scorer scorer) {
    if (!Metrics.BUTTERAUGLI.fits(copy.width(), copy.height())) {
      return FloatMap.blank(copy.width(), copy.height());
    }
    Score score =
        scorer
            .withMetrics(List.of(Metrics.BUTTERAUGLI))
            .withDetail(Detail.SHOWN_MAPS)
            .score(original, copy);
    return Objects.requireNonNull(score.maps().get(Metrics.BUTTERAUGLI_MAP));
  }

  private static Crop crop(
      BufferedImage before, BufferedImage after, Point centre, int width, int height) {
    Rectangle area =
        new Rectangle(Math.min(width, after.getWidth()), Math.min(height, after.getHeight()));
    area.x = Math.max(0, Math.min(after.getWidth() - area.width, centre.x - area.width / 2));
    area.y = Math.max(0, Math.min(after.getHeight() - area.height, centre.y - area.height / 2));
    return new Crop(area, png(before, area), png(after, area));
  }

  private static byte[] png(BufferedImage image, Rectangle area) {
    return PngWriting.write(
        image.getSubimage(area.x, area.y, area.width, area.height), COMPRESSION);
  }
}
