package org.madworkbench.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.madworkbench.image.Pictures;
import org.madworkbench.io.OutputException;
import org.madworkbench.testing.Fixtures;
import org.madworkbench.testing.Prerequisites;

class CommandCodecTest {
  @Test
  void quotesHoldAWordTogetherAndNothingElseIsSpecial() {
    CommandCodec codec =
        CommandCodec.parse(
            "v1.2.webp='my tools/enc' --tag=\"a b\"; $HOME C:\\x -q{quality} {input} {output}");

    assertThat(codec.name()).isEqualTo("v1.2");
    assertThat(codec.extension()).isEqualTo("webp");
    assertThat(codec.command())
        .containsExactly(
            "my tools/enc", "--tag=a b;", "$HOME", "C:\\x", "-q{quality}", "{input}", "{output}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "enc {input} {output}",
        "a=enc {input} {output}",
        "../a.b=enc {input} {output}",
        "a.b=enc {input}",
        "a.b=enc '{input} {output}"
      })
  void refusesWhatIsNoDefinition(String text) {
    assertThatIllegalArgumentException().isThrownBy(() -> CommandCodec.parse(text));
  }

  @ParameterizedTest
  @CsvSource({
    "sleep 30, was stopped after 1 s",
    "echo broken >&2; exit 1, failed: broken",
    "true, wrote no file"
  })
  void anEncoderThatGivesNoFileSaysWhy(String script, String message) {
    Codec codec =
        CommandCodec.parse("own.png=sh -c '" + script + "' {input} {output}")
            .withTimeLimit(Duration.ofSeconds(1));
    Prerequisites.require(codec.missingProgram().isEmpty(), "sh");

    assertThatThrownBy(() -> codec.encode(Pictures.read(Fixtures.input("small.png")), 1))
        .isInstanceOf(OutputException.class)
        .hasMessageContaining(message);
  }
}
