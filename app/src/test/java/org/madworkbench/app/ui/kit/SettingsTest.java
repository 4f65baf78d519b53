package org.madworkbench.app.ui.kit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.madworkbench.io.OutputException;

class SettingsTest {
  @TempDir Path folder;
  private final List<String> problems = new ArrayList<>();

  @Test
  void readsBackWhatItSaved() {
    Settings settings = open();
    settings.put("a.text", " C:\\größe=1\n#2");
    settings.put("a.number", -3);
    settings.put("a.flag", true);
    settings.put("a.theme", Theme.LIGHT);
    settings.save();

    Settings again = open();
    assertThat(again.get("a.text", "")).isEqualTo(" C:\\größe=1\n#2");
    assertThat(again.get("a.number", 0)).isEqualTo(-3);
    assertThat(again.get("a.flag", false)).isTrue();
    assertThat(again.get("a.theme", Theme.DARK)).isEqualTo(Theme.LIGHT);
    assertThat(problems).isEmpty();
  }

  @Test
  void keepsTheKeysOfAnotherWindowOrRelease() throws IOException {
    Files.writeString(file(), "future.key=kept\n");
    Settings first = open();
    Settings second = open();
    first.put("first", 1);
    second.put("second", 2);
    first.save();
    second.save();

    assertThat(Files.readAllLines(file())).contains("future.key=kept", "first=1", "second=2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"\u00ff\u00fe", "\0\0\0\0", "width=\\u12", "width=wide", "{\"width\": 1}"})
  void reportsDamageAndKeepsACopy(String content) throws IOException {
    byte[] damaged = content.getBytes(ISO_8859_1);
    Files.write(file(), damaged);
    Settings settings = open();

    assertThat(settings.get("width", 7)).isEqualTo(7);
    settings.put("height", 8);
    settings.save();

    assertThat(problems).singleElement().asString().contains("s.properties.damaged-1");
    assertThat(folder.resolve("s.properties.damaged-1")).hasBinaryContent(damaged);
    Settings repaired = open();
    assertThat(repaired.get("height", 0)).isEqualTo(8);
    assertThat(repaired.get("width", 7)).isEqualTo(7);
    assertThat(problems).hasSize(1);
  }

  @Test
  void readsAFileThatAnEditorGaveAByteOrderMark() throws IOException {
    Files.writeString(file(), "\ufeffwidth=5\r\n");

    assertThat(open().get("width", 0)).isEqualTo(5);
    assertThat(problems).isEmpty();
  }

  @Test
  void leavesAloneWhatItCannotRead() throws IOException {
    Files.createDirectory(file());
    Settings settings = open();
    settings.put("width", 1);

    assertThat(problems).singleElement().asString().contains(file().toString());
    assertThatThrownBy(settings::save).isInstanceOf(OutputException.class);
    assertThat(file()).isDirectory();
  }

  private Path file() {
    return folder.resolve("s.properties");
  }

  private Settings open() {
    Settings settings = new Settings(file());
    settings.onProblem(problems::add);
    return settings;
  }
}
