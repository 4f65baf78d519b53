package org.madworkbench.kernels.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.madworkbench.kernels.variant.Settings;

/** The tuner's last step, on made-up times. */
class ConfirmationTest {
  private static final Trial DEFAULTS = trial(1);

  @ParameterizedTest(name = "{0} (spread {1}) against 10 (spread {2})")
  @CsvSource({
    "5, 1, 1, true",
    "5, 40, 1, false",
    "5, 1, 6, false",
    "9, 1, 1, false",
    "12, 0, 0, false"
  })
  void aWinnerIsKeptOnlyIfItWinsBeyondBothSpreads(
      double median, double spread, double defaultsSpread, boolean kept) {
    Duel duel = duel(new Timing(10, defaultsSpread, 9), new Timing(median, spread, 9));
    Confirmation confirmation =
        Confirmation.of(DEFAULTS, List.of(trial(2)), settings -> Optional.of(duel));
    assertThat(confirmation.kept()).isEqualTo(kept ? trial(2) : DEFAULTS);
    assertThat(confirmation.rematches()).hasSize(1);
  }

  @Test
  void earlierSettingsStayIfTheyWinWhereTheNewOnesDoNot() {
    Confirmation confirmation =
        Confirmation.of(
            DEFAULTS,
            List.of(trial(2), trial(4)),
            settings ->
                Optional.of(
                    duel(
                        new Timing(10, 1, 9),
                        new Timing(settings.groupSize() == 4 ? 5 : 10, 1, 9))));
    assertThat(confirmation.kept()).isEqualTo(trial(4));
  }

  @Test
  void aCandidateThatFailsItsRematchIsNotKept() {
    assertThat(Confirmation.of(DEFAULTS, List.of(trial(2)), settings -> Optional.empty()).kept())
        .isEqualTo(DEFAULTS);
  }

  @Test
  void aMachineThatSpeedsUpMakesNeitherSideOfADuelTheWinner() {
    StringBuilder order = new StringBuilder();
    Function<String, Supplier<SubbandTime>> side =
        name -> () -> time(100 - order.append(name).length());
    Duel duel = Duel.of(side.apply("a"), side.apply("b"), Duration.ZERO);
    assertThat(order.toString()).isEqualTo("abba".repeat(4) + "ab");
    assertThat(duel.challenger().wall().runs()).isEqualTo(Duel.FEWEST_ROUNDS);
    assertThat(duel.challenger().wall().beats(duel.incumbent().wall())).isFalse();
  }

  private static Duel duel(Timing defaults, Timing candidate) {
    return new Duel(new Duel.Side(defaults, defaults), new Duel.Side(candidate, candidate));
  }

  private static SubbandTime time(double millis) {
    return new SubbandTime(new Timing(millis, 0, 1), 0, millis, 0, List.of());
  }

  private static Trial trial(int group) {
    return Trial.of(new Settings(group, 1, 1, 1)).timed(time(1));
  }
}
