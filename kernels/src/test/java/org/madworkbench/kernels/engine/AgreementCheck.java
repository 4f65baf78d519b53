package org.madworkbench.kernels.engine;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.madworkbench.mad.GeneratedPair;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.MadResult;

/**
 * Holds an engine to {@code java} on {@link GeneratedPair}s, prints the worst error, and exits with
 * 1 if it is over 1e-4. Run it from the project's root. Arguments: ENGINE PAIRS [ZOOM [VARIANT]].
 */
public final class AgreementCheck {

  private AgreementCheck() {}

  public static void main(String[] args) {
    System.getProperties().putIfAbsent("project.root", ".");
    EngineRequest request =
        new EngineRequest(
            EngineKind.valueOf(args[0].toUpperCase(Locale.ROOT)),
            OptionalInt.empty(),
            args.length > 3 ? Optional.of(args[3]) : Optional.empty(),
            Runtime.getRuntime().availableProcessors());
    int pairs = Integer.parseInt(args[1]);
    int zoom = args.length > 2 ? Integer.parseInt(args[2]) : 1;
    Map<String, Integer> scoredBy = new TreeMap<>();
    double worst = 0;
    String worstPair = "none";
    try (MadEngine engine = Engines.open(request);
        MadEngine java = new JavaEngine()) {
      for (int seed = 0; seed < pairs; seed++) {
        GeneratedPair pair = GeneratedPair.of(seed, zoom);
        MadResult result = pair.scoreOn(engine);
        scoredBy.merge(result.engine(), 1, Integer::sum);
        double error = GeneratedPair.error(result.scores(), pair.scoreOn(java).scores());
        if (!(error <= GeneratedPair.TOLERANCE)) {
          System.out.printf(Locale.ROOT, "off by %.2e: %s%n", error, pair.name());
        }
        if (Double.compare(error, worst) > 0) {
          worst = error;
          worstPair = pair.name();
        }
      }
    }
    System.out.printf(
        Locale.ROOT, "scored by %s; worst error %.2e: %s%n", scoredBy, worst, worstPair);
    System.exit(worst <= GeneratedPair.TOLERANCE ? 0 : 1);
  }
}
