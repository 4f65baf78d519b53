package org.madworkbench.dataset.batch;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.madworkbench.dataset.SmallImages.text;
import static org.madworkbench.dataset.scorefile.IfExists.OVERWRITE;
import static org.madworkbench.dataset.scorefile.IfExists.REFUSE;
import static org.madworkbench.dataset.scorefile.IfExists.RESUME;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.madworkbench.dataset.SmallImages;
import org.madworkbench.dataset.pairs.Manifest;
import org.madworkbench.dataset.scorefile.CannotResumeException;
import org.madworkbench.dataset.scorefile.IfExists;
import org.madworkbench.dataset.scorefile.ScoreFile;
import org.madworkbench.dataset.sheet.Role;
import org.madworkbench.dataset.sheet.Sheet;
import org.madworkbench.io.OutputException;
import org.madworkbench.metric.Metrics;
import org.madworkbench.parallel.Workers;
import org.madworkbench.score.Scorer;
import org.madworkbench.score.Version;

/** Score files that somebody changes, between runs or during one. */
class EditedScoreFileTest {
  private interface Meddling {
    void run() throws IOException;
  }

  @TempDir Path folder;
  private final List<String> notes = new ArrayList<>();
  private Supplier<CountingEngine> engines = CountingEngine::new;
  private Path manifest;
  private Path output;

  @BeforeEach
  void twelvePairs() {
    manifest = SmallImages.manifest(folder, 3, 4);
    output = folder.resolve("out/scores.csv");
  }

  private int run(IfExists ifExists) {
    return run(ifExists, 0, () -> {});
  }

  /** Meddles after so many rows, and returns how many pairs reached the engine. */
  private int run(IfExists ifExists, int after, Meddling meddling) {
    CountingEngine engine = engines.get();
    Scorer scorer = new Scorer(engine).withMetrics(List.of(Metrics.MAD, Metrics.PSNR));
    new Batch(Manifest.read(manifest), scorer)
        .run(
            output,
            ifExists,
            new Batch.Listener() {
              private int rows;

              @Override
              public void row(int index, List<String> cells) {
                try {
                  if (++rows == after) {
                    meddling.run();
                  }
                } catch (IOException e) {
                  throw new UncheckedIOException(e);
                }
              }

              @Override
              public void note(String note) {
                notes.add(note);
              }
            });
    return engine.scored.get();
  }

  private String scored() throws IOException {
    run(OVERWRITE);
    return Files.readString(output);
  }

  private static void edit(Path file, UnaryOperator<String> change) throws IOException {
    text(file, change.apply(Files.readString(file)));
  }

  private List<String> column(String name) {
    Sheet sheet = ScoreFile.read(output).sheet();
    return sheet.cells(sheet.require(Role.of(name)));
  }

  private Path jobFile() {
    return Path.of(output + ".job");
  }

  private Path copy() {
    return Path.of(output + ".saved-1");
  }

  /** As editors save: a new file takes the name. */
  private void saveByRenaming(Path file, String content) throws IOException {
    Files.move(text(folder.resolve("draft"), content), file, REPLACE_EXISTING);
  }

  @ParameterizedTest
  @CsvSource({"scores.csv, 1", "scores.csv, 12", "scores.json, 6", "scores.json, 12"})
  void aFileSavedOrDeletedDuringARunEndsWithAllItsRows(String name, int after) throws IOException {
    output = output.resolveSibling(name);
    text(manifest, Files.readString(manifest) + "ref/r0.png,gone.png,odd,1\n");
    String expected = scored();
    List<Meddling> meddlings =
        List.of(
            () -> saveByRenaming(output, Files.readString(output)),
            () -> text(output, ""),
            () -> Files.delete(output),
            () -> Files.delete(jobFile()),
            () -> Files.move(output.getParent(), folder.resolve("moved")));

    for (Meddling meddling : meddlings) {
      run(OVERWRITE, after, meddling);

      assertThat(output).hasContent(expected);
      assertThat(run(RESUME)).isZero();
    }
    assertThat(notes).isEmpty();
  }

  @Test
  void whatIsTypedDuringARunStaysEvenIfTheLengthDoesNotChange() throws IOException {
    String expected = scored().replaceFirst("99.5\n", "11.5\n");

    run(OVERWRITE, 12, () -> edit(output, csv -> csv.replaceFirst("99.5\n", "11.5\n")));
    assertThat(output).hasContent(expected);

    run(OVERWRITE, 12, () -> edit(output, csv -> csv.replaceFirst(",48,", ",99,")));
    assertThat(column("width")).containsOnly("48");
    assertThat(copy()).content().contains(",99,");
  }

  @Test
  void aRunFailsIfItsJobFileIsReplaced() {
    assertThatThrownBy(() -> run(REFUSE, 1, () -> saveByRenaming(jobFile(), "another run's\n")))
        .isInstanceOf(OutputException.class)
        .hasMessageContaining("scores.csv.job was replaced");
  }

  @Test
  void resumingKeepsNotesColumnsRowsAndRatingsThatWereTyped() throws IOException {
    List<String> lines = new ArrayList<>(scored().lines().toList());
    lines.set(0, "who," + lines.get(0));
    for (int i = 1; i < lines.size(); i++) {
      lines.set(i, (i == 2 ? "=Ann," : ",") + lines.get(i));
    }
    lines.set(3, lines.get(3).replace(",,even,99.5", "look again,,even,99"));
    Collections.reverse(lines.subList(1, lines.size()));
    lines.add(4, "Bob,ref/r0.png,by-hand.png,,,,,12.5");
    lines.add("# checked on Monday");
    Files.write(output, lines);
    edit(manifest, csv -> csv + "ref/r0.png,ref/r0.png,odd,100\n");

    assertThat(run(RESUME)).isEqualTo(1);

    assertThat(column("distorted")).hasSize(14).endsWith("ref/r0.png", "by-hand.png");
    assertThat(column("who")).startsWith("", "=Ann", "").endsWith("Bob");
    assertThat(column("notes")).startsWith("", "", "look again", "");
    assertThat(column("mos")).startsWith("99.5", "99.5", "99", "98.5");
    assertThat(column("mad")).endsWith("0", "12.5");
    String kept = Files.readString(output);
    assertThat(kept).contains(",'=Ann\n", "# checked on Monday");
    assertThat(run(RESUME)).isZero();
    assertThat(output).hasContent(kept);
    assertThat(copy()).doesNotExist();
  }

  @Test
  void keysTypedIntoJsonStay() throws IOException {
    output = output.resolveSibling("scores.json");
    scored();
    edit(output, json -> json.replaceFirst("\"mos\":99.5", "\"mos\":\"unsure\",\"rank\":3"));

    run(RESUME);

    assertThat(column("mos")).startsWith("unsure", "99.5");
    assertThat(output).content().contains("\"rank\":3}");
  }

  @Test
  void aNoteOnAFailedRowOutlastsItsErrorAndAMistypedNameLeavesNoRow() throws IOException {
    edit(manifest, csv -> csv + "ref/r0.png,late.png,x,1\nref/r0.png,typo.png,x,1\n");
    scored();
    edit(
        output, csv -> csv.replaceFirst(Version.NUMBER + ",,([^,])", Version.NUMBER + ",asked,$1"));
    SmallImages.write(folder.resolve("late.png"), 0, 3);
    edit(manifest, csv -> csv.replace("typo.png", "ref/r0.png"));

    run(RESUME);

    assertThat(column("error")).hasSize(14).containsOnly("");
    assertThat(column("notes")).endsWith("asked", "");
  }

  @Test
  void aRatingChangedInTheSourceIsCopiedAndOneChangedInBothIsNotLost() throws IOException {
    scored();
    edit(manifest, csv -> csv.replaceFirst("99.5", "1.5"));
    run(RESUME);
    assertThat(column("mos")).startsWith("1.5", "99.5");
    assertThat(copy()).doesNotExist();

    edit(manifest, csv -> csv.replace(",1.5", ",2.5"));
    edit(output, csv -> csv.replace(",1.5\n", ",3.5\n"));
    run(RESUME);

    assertThat(column("mos")).startsWith("2.5", "99.5");
    assertThat(copy()).content().contains(",3.5\n");
    assertThat(notes).singleElement().asString().contains("'3.5' under mos on line 2", ".saved-1");
  }

  @Test
  void aTitleOrATypedScoreGoesToACopy() throws IOException {
    String clean = scored();
    String score = column("psnr").get(11);
    for (String edited : List.of("Monday's run\n" + clean, clean.replace(score, "1234"))) {
      text(output, edited);

      run(RESUME);

      assertThat(output).hasContent(clean);
      assertThat(copy()).hasContent(edited);
      Files.delete(copy());
    }
  }

  @Test
  void aFileThatCannotBeReadIsRefusedAndStays() throws IOException {
    String edited = scored().replaceFirst("99.5\n", "99.5,no column for this\n");
    text(output, edited);

    assertThatThrownBy(() -> run(RESUME))
        .isInstanceOf(CannotResumeException.class)
        .hasMessageContaining("scores.csv: line 2 has");
    assertThat(output).hasContent(edited);
  }

  @ParameterizedTest
  @CsvSource({"';', ',', 2", "';', ',', 9", "',', '.', 6"})
  void aFileThatASpreadsheetSavedAgainResumes(String separator, char mark, int decimals)
      throws IOException {
    String clean = scored();
    String rounded =
        Pattern.compile("[0-9]+\\.[0-9]{3,}")
            .matcher(clean)
            .replaceAll(
                number ->
                    new BigDecimal(number.group())
                        .setScale(decimals, RoundingMode.HALF_UP)
                        .toPlainString());
    text(
        output,
        "\uFEFF"
            + rounded
                .replace(",", separator)
                .replaceAll("(?<=[;,])([0-9]+)\\.([0-9]+)(?=[;,\n])", "$1" + mark + "$2")
                .replace("\n", "\r\n")
                .strip());

    assertThat(run(RESUME)).isZero();

    assertThat(output).hasContent(clean);
    assertThat(notes).isEmpty();
  }

  @Test
  void theJobFileAloneGivesBackEveryScore() throws IOException {
    String clean = scored();
    Files.delete(output);
    assertThat(run(RESUME)).isZero();
    assertThat(output).hasContent(clean);

    Files.delete(output);
    edit(manifest, csv -> csv.replace("ref/r0.png,dist/r0_n1.png,even,99.5\n", ""));
    assertThat(run(RESUME)).isZero();
    assertThat(run(RESUME)).isZero();
    assertThat(column("mad")).hasSize(11);
  }

  @Test
  void eachRowOfARepeatedPairKeepsItsOwnNoteWhenSorted() throws IOException {
    text(manifest, "ref,dist,rater\nref/r0.png,ref/r0.png,a\nref/r0.png,ref/r0.png,b\n");
    List<String> lines = scored().lines().toList();
    Files.write(
        output, List.of(lines.get(0), lines.get(2).replace(",,b", "late,,b"), lines.get(1)));

    run(RESUME);

    assertThat(column("notes")).containsExactly("", "late");
  }

  @Test
  void aStoppedRunLeavesAnEditedFileAlone() throws IOException {
    String edited = scored().replace(",,even,96.5", "mine,,even,96.5");
    text(output, edited);
    SmallImages.write(folder.resolve("dist/r0_n4.png"), 0, 9);

    Thread caller = Thread.currentThread();
    engines =
        () ->
            new CountingEngine(
                number -> {
                  caller.interrupt();
                  while (true) {
                    Workers.checkCancelled();
                    Thread.onSpinWait();
                  }
                });

    assertThatThrownBy(() -> run(RESUME)).isInstanceOf(CancellationException.class);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(output).hasContent(edited);
  }

  @Test
  void aFailedRowWithATypedRatingStaysWhenItsPairLeavesTheSource() throws IOException {
    edit(manifest, csv -> csv + "ref/r0.png,gone.png,x,\n");
    scored();
    edit(output, csv -> csv.replace(",x,\n", ",x,4\n"));
    edit(manifest, csv -> csv.replace("ref/r0.png,gone.png,x,\n", ""));

    run(RESUME);

    assertThat(column("mos")).hasSize(13).endsWith("4");
  }
}
