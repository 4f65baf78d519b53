package org.madworkbench.sweep;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.madworkbench.metric.Direction;
import org.madworkbench.metric.Metric;
import org.madworkbench.score.Score;
import org.madworkbench.table.Row;
import org.madworkbench.table.Table;

/** The curves of several images. It keeps their sizes and scores, and not their files. */
public final class Corpus {
  /** Stands for the mean over all images. */
  public static final String ALL = "all";

  private record Sample(String image, String codec, int quality, long bytes, Score score) {}

  /** A point of a codec's mean curve. */
  public record Mean(int quality, double bitsPerPixel, double score) {}

  /** By image and then by codec. */
  private final Map<String, Map<String, List<Sample>>> samples = new LinkedHashMap<>();

  /** Adds trials from {@link Sweep#curves}. */
  public void add(String image, List<Trial> trials) {
    Map<String, List<Sample>> own = samples.computeIfAbsent(image, absent -> new LinkedHashMap<>());
    for (Trial trial : trials) {
      own.computeIfAbsent(trial.codec().name(), absent -> new ArrayList<>())
          .add(
              new Sample(
                  image,
                  trial.codec().name(),
                  trial.quality(),
                  trial.bytes(),
                  trial.score().withoutMaps()));
    }
  }

  /** The names of the codecs, in the order in which they came. */
  public List<String> codecs() {
    return samples.values().stream().flatMap(image -> image.keySet().stream()).distinct().toList();
  }

  public BdRate bdRate(String codec, String base, Metric metric, String image) {
    return BdRate.of(curve(image, codec, metric), curve(image, base, metric));
  }

  /**
   * Rows of {@code codec, metric, image, bd_rate, reason} for every other codec: {@link #ALL}
   * first.
   */
  public Table bdRates(String base, List<Metric> metrics) {
    List<Row> overall = new ArrayList<>();
    List<Row> byImage = new ArrayList<>();
    for (String codec : codecs().stream().filter(name -> !name.equals(base)).toList()) {
      for (Metric metric : metrics) {
        List<BdRate> rates = new ArrayList<>();
        for (String image : samples.keySet()) {
          rates.add(bdRate(codec, base, metric, image));
          byImage.add(row(codec, metric, image, rates.get(rates.size() - 1)));
        }
        overall.add(row(codec, metric, ALL, BdRate.mean(rates)));
      }
    }
    overall.addAll(byImage);
    return new Table(List.of("codec", "metric", "image", "bd_rate", "reason"), overall);
  }

  /** The images that every codec has encoded, whose means can therefore be compared. */
  public List<String> completeImages() {
    List<String> codecs = codecs();
    return samples.entrySet().stream()
        .filter(image -> image.getValue().keySet().containsAll(codecs))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** The mean over the {@link #completeImages} at each quality, where it is finite. */
  public List<Mean> meanCurve(String codec, Metric metric) {
    Map<Integer, List<Sample>> byQuality =
        completeImages().stream()
            .flatMap(image -> measured(image, codec, metric))
            .collect(Collectors.groupingBy(Sample::quality, TreeMap::new, Collectors.toList()));
    return byQuality.entrySet().stream()
        .map(
            entry ->
                new Mean(
                    entry.getKey(),
                    mean(entry.getValue(), sample -> sample.score.bitsPerPixel(sample.bytes)),
                    mean(entry.getValue(), sample -> sample.score.value(metric))))
        .filter(point -> Double.isFinite(point.score))
        .toList();
  }

  private static double mean(List<Sample> samples, ToDoubleFunction<Sample> value) {
    return samples.stream().mapToDouble(value).average().orElseThrow();
  }

  private Stream<Sample> measured(String image, String codec, Metric metric) {
    return samples.getOrDefault(image, Map.of()).getOrDefault(codec, List.of()).stream()
        .filter(sample -> sample.score.find(metric).isPresent());
  }

  private BdRate.Curve curve(String image, String codec, Metric metric) {
    int sign = metric.direction() == Direction.HIGHER_IS_BETTER ? 1 : -1;
    return new BdRate.Curve(
        codec,
        measured(image, codec, metric)
            .map(
                sample ->
                    new BdRate.Point((double) sample.bytes, sign * sample.score.value(metric)))
            .toList());
  }

  private static Row row(String codec, Metric metric, String image, BdRate rate) {
    return new Row()
        .put("codec", codec)
        .put("metric", metric.name())
        .put("image", image)
        .put("bd_rate", rate.percent())
        .put("reason", rate.reason());
  }
}
