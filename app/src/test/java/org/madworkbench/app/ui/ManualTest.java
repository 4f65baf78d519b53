package org.madworkbench.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.madworkbench.testing.Fixtures;

class ManualTest {
  @Test
  void listsEveryPageOfTheDocs() throws IOException {
    try (Stream<Path> files = Files.list(Fixtures.projectRoot().resolve("docs"))) {
      assertThat(Manual.contents())
          .map(Manual.Page::path)
          .containsAll(
              files
                  .map(file -> "docs/" + file.getFileName())
                  .filter(path -> path.endsWith(".md"))
                  .toList())
          .containsAll(Tabs.ALL.stream().map(Tabs.Entry::manualPage).toList());
    }
  }

  @Test
  void everyLinkToAHeadingFindsIt() {
    int checked = 0;
    for (Manual.Page page : Manual.contents()) {
      Matcher link =
          Pattern.compile("href=\"([^\":#]*)#([^\"]+)\"").matcher(Manual.html(page.path()));
      for (; link.find(); checked++) {
        String target =
            link.group(1).isEmpty()
                ? page.path()
                : URI.create(page.path()).resolve(link.group(1)).getPath();
        assertThat(Manual.html(target).contains("id=\"" + link.group(2) + "\""))
            .as("%s in %s", link.group(), page.path())
            .isTrue();
      }
    }
    assertThat(checked).isPositive();
  }
}
