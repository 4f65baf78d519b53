package org.madworkbench.dataset.pairs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.madworkbench.dataset.SmallWorkbook;
import org.madworkbench.io.InputException;
import org.madworkbench.io.ScratchFolder;

/** A cut or corrupted manifest gives pairs or a clear refusal, and never anything else. */
class DamagedManifestTest {
  private static final String CSV =
      "\uFEFFTitle\r\n\r\nref,dist,mos,note\r\n"
          + "r/a.png,d/a1.png,4.5,\"caf\u00e9, \"\"x\"\"\"\r\n"
          + "C:\\r\\b.png,C:\\d\\b1.png,3.25,\r\n"
          + "r/c.png,d/c1.png,1,\"two\nlines\"\r\n";

  enum Form {
    COMMAS("pairs.csv", CSV.getBytes(UTF_8)),
    SEMICOLONS("pairs.csv", CSV.replace(',', ';').replace("4.5", "4,5").getBytes(UTF_8)),
    TABS("pairs.tsv", CSV.replace(',', '\t').getBytes(UTF_8)),
    JSON(
        "pairs.json",
        "[{\"ref\":\"a.png\",\"dist\":\"b.png\",\"mos\":4.5},\n{\"ref\":\"a.png\",\"dist\":\"c.png\"}]"
            .getBytes(UTF_8)),
    WORKBOOK("pairs.xlsx", SmallWorkbook.of("ref,dist,mos", "a.png,b.png,4.5", "a.png,c.png,3"));

    final String name;

    @SuppressWarnings("ImmutableEnumChecker")
    final byte[] content;

    Form(String name, byte[] content) {
      this.name = name;
      this.content = content;
    }
  }

  @Property(seed = "6", tries = 400)
  void aCutKeepsEveryPairBeforeIt(@ForAll Form form, @ForAll @IntRange(max = 999) int share)
      throws IOException {
    List<Pair> whole = read(form, form.content).orElseThrow();

    read(form, Arrays.copyOf(form.content, form.content.length * share / 1000))
        .ifPresent(
            pairs -> {
              assertThat(pairs.size()).isLessThanOrEqualTo(whole.size());
              for (int i = 0; i < pairs.size() - 1; i++) {
                assertThat(pairs.get(i).distorted()).isEqualTo(whole.get(i).distorted());
                assertThat(pairs.get(i).reference()).isEqualTo(whole.get(i).reference());
              }
            });
  }

  @Property(seed = "7", tries = 1500)
  void corruptionNeverCrashes(
      @ForAll Form form, @ForAll long seed, @ForAll @IntRange(min = 1, max = 6) int changes)
      throws IOException {
    byte[] marks = "\",;\t\r\n\0\\:[]{}'=".getBytes(UTF_8);
    byte[] damaged = form.content.clone();
    Random random = new Random(seed);
    for (int i = 0; i < changes; i++) {
      damaged[random.nextInt(damaged.length)] =
          random.nextBoolean() ? marks[random.nextInt(marks.length)] : (byte) random.nextInt(256);
    }

    read(form, damaged).ifPresent(pairs -> assertThat(pairs).isNotEmpty());
  }

  /** The pairs, or nothing after checking that the refusal names the file and no exception. */
  private static Optional<List<Pair>> read(Form form, byte[] content) throws IOException {
    try (ScratchFolder scratch = ScratchFolder.create()) {
      Path file = Files.write(scratch.resolve(form.name), content);
      PairList list = Manifest.read(file);
      assertThat(list.pairs())
          .allSatisfy(pair -> assertThat(pair.extras()).hasSameSizeAs(list.extraColumns()));
      return Optional.of(list.pairs());
    } catch (InputException refusal) {
      assertThat(refusal).hasMessageContaining(form.name).hasMessageNotContaining("Exception");
      return Optional.empty();
    }
  }
}
